package flywood.render;

import static flywood.render.Studio.FULL;
import static flywood.render.Studio.PLAIN;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.GL_VERSION;
import static org.lwjgl.opengl.GL11C.glGetString;

import flywood.Flywood;
import flywood.Scene;
import flywood.app.compare.PictureDifference;
import flywood.app.window.Lesson;
import flywood.internal.gl.OnGlThread;
import flywood.internal.grow.Landscape;
import flywood.internal.grow.UndergrowthRules;
import flywood.internal.io.Images;
import flywood.internal.visibility.Lands;
import flywood.internal.world.Cutout;
import flywood.internal.world.Image;
import flywood.world.Camera;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import flywood.world.World;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Compares pictures with the golden ones in src/test/resources/flywood/golden. After a change that is meant to show,
 * {@code FLYWOOD_WRITE_GOLDENS=1 bin/test -Dtest=GoldenTest} rewrites them. Look at each before you commit it.
 */
@ExtendWith(OnGlThread.class)
class GoldenTest {
    private static final Path FOLDER = Path.of("src/test/resources/flywood/golden");
    private static final boolean REWRITE = System.getenv("FLYWOOD_WRITE_GOLDENS") != null;

    /** Names the driver and the processor that drew the golden pictures. */
    private static final Path DRIVER_FILE = FOLDER.resolve("driver.txt");

    /** The greatest colour differences that pass: over the whole picture, and in its worst tile. */
    private record Limits(double mean, double tile) {
        boolean allow(Image golden, Image actual) {
            PictureDifference difference = PictureDifference.of(actual, golden);
            return difference.mean() < mean && difference.max() < tile;
        }
    }

    /** The driver that drew the pictures draws them again exactly. This leaves room for a few pixels. */
    private static final Limits SAME_DRIVER = new Limits(0.05, 0.5);

    /**
     * Drivers round differently when they filter textures. Against llvmpipe on arm64, llvmpipe with
     * GALLIVM_PERF=no_aos_sampling differs by up to 1.3 and 2.6, and softpipe by up to 1.7 and 7.1.
     */
    private static final Limits ANY_DRIVER = new Limits(2, 8);

    private static final DrawSettings STILL = FULL.withDissolve(false);
    private static final Camera ACROSS_THE_POND = new Camera(0, -62, 2.5, 0, 6, 50);
    private static final Tree NEAR_TREE = Tree.of(Stands.BEECH, -14, -18, 12, 40);

    private final List<Executable> comparisons = new ArrayList<>();

    /** The built-in landscape has all 32 models, so this also holds the impostor layout that ships. */
    @Test
    void theBuiltInLandscape() {
        World world = Landscape.generate(1, 40_000, Stands.MODELS);
        assertEquals(32, world.models().size());
        Camera first = Scene.of(world).camera();
        try (Studio studio = new Studio(world)) {
            studio.renderer.setWeather(Weather.DEFAULT);
            studio.renderer.setTime(3);
            compare("landscape", studio.picture(first, STILL));
            Camera overCrowns = Stands.above(world, -300, -420, 45, 30, -12);
            compare("canopy", studio.picture(overCrowns, FULL));
            compare("canopy-plain", studio.picture(overCrowns, 288, 162, PLAIN));
            Camera inTheWood = new Camera(first.x(), first.y(), 0, first.headingDegrees() - 30, 0, 50).advanced(130);
            compare("ground", studio.picture(Stands.above(world, inTheWood.x(), inTheWood.y(), 1.7, 200, 2), STILL));
            Camera aerial = Stands.above(world, -650, -650, 450, 45, -24);
            compare("aerial", studio.picture(aerial, STILL));
            studio.renderer.setWeather(new Weather(18.9, 4, Season.AUTUMN));
            compare("autumn-low-sun", studio.picture(Stands.above(world, 200, -200, 70, 290, -6), STILL));
        }
        assertAll(comparisons);
    }

    @Test
    void aUsersLand() {
        try (Studio studio = new Studio(usersLand())) {
            compare("pond", studio.picture(ACROSS_THE_POND, STILL));
            compare("plan", studio.picture(Camera.orthographic(0, 0, 100, 0, -90, 200), 200, 180, STILL));
            compare("profile", studio.picture(Camera.orthographic(0, 10, 12, 0, 0, 60), 256, 144, PLAIN));
            studio.renderer.setWeather(new Weather(9, 0, Season.SPRING));
            compare("block-in-spring", studio.picture(new Camera(-110, -150, 80, 36, -24, 50), 256, 144, STILL));
            studio.renderer.setWeather(new Weather(12, 0, Season.WINTER));
            compare("winter", studio.picture(ACROSS_THE_POND, STILL));
        }
        assertAll(comparisons);
    }

    @Test
    void theLesson() {
        Scene lesson = Flywood.lesson(Lesson.DEFAULT_TREES, Lesson.DEFAULT_TRIANGLES, 1);
        compare("lesson", Studio.firstPicture(lesson.world(), lesson.camera(), Lesson.SETTINGS));
        assertAll(comparisons);
    }

    @Test
    void oneMissingTreeFailsOnAnyDriver() {
        World world = usersLand();
        world.remove(NEAR_TREE);
        assertFailsOnAnyDriver(Studio.firstPicture(world, ACROSS_THE_POND, STILL));
    }

    /** One row makes the top of the sky paler, and the other takes the contrast out of the tone curve. */
    @ParameterizedTest
    @CsvSource({"'mix(zenithLight,', 'mix(1.8 * zenithLight,'", "'vec4(1.05, 0.14,', 'vec4(1.05, 0.19,'"})
    void aWrongSkyOrToneCurveFailsOnAnyDriver(String right, String wrong, @TempDir Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("shaders"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(file);
                Files.createDirectories(copy.getParent());
                Files.writeString(copy, Files.readString(file).replace(right, wrong));
            }
        }
        try (Studio studio = new Studio(usersLand())) {
            assertEquals(Optional.empty(), studio.renderer.reloadShaders(folder.resolve("shaders")));
            assertFailsOnAnyDriver(studio.picture(ACROSS_THE_POND, STILL));
        }
    }

    private static void assertFailsOnAnyDriver(Image pond) {
        assertFalse(ANY_DRIVER.allow(Images.read(FOLDER.resolve("pond.png")), pond));
    }

    /** A slope with a pond and a stand, whose north-east corner is outside the data. */
    private static World usersLand() {
        World world = Stands.world(
                Lands.shaped(160, 4, (x, y) -> Math.max(0, y + 20) * (0.12 + 0.05 * Math.sin(x / 20))),
                Stands.square(-10, 22, 9, 8, Stands.SPRUCE, Stands.BEECH));
        world.add(NEAR_TREE);
        world.setUndergrowth(UndergrowthRules.natural(Stands.MODELS));
        int side = world.heightmap().columns();
        BitSet noData = new BitSet();
        IntStream.range(0, side * side).forEach(sample -> {
            int column = sample % side;
            int row = sample / side;
            noData.set(sample, column + row > 66);
            if (Math.hypot((column - 20) / 2.0, row - 10) < 4) {
                world.setTile(column, row, Terrain.RIVER);
            }
        });
        Cutout.cutOut(world, noData);
        return world;
    }

    private void compare(String name, Image actual) {
        Path file = FOLDER.resolve(name + ".png");
        if (REWRITE) {
            write(actual, file);
            assertDoesNotThrow(() -> Files.writeString(DRIVER_FILE, driver()));
        }
        Image golden = Images.read(file);
        boolean sameDriver = driver().equals(assertDoesNotThrow(() -> Files.readString(DRIVER_FILE)));
        Limits limits = sameDriver ? SAME_DRIVER : ANY_DRIVER;
        comparisons.add(() -> Pictures.check(limits.allow(golden, actual), "golden " + name, golden, actual));
    }

    /** ImageIO's files are a quarter smaller than those of {@link Images#write}. */
    private static void write(Image image, Path file) {
        BufferedImage rgb = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                rgb.setRGB(x, y, Pictures.rgb(image, x, y));
            }
        }
        assertDoesNotThrow(() -> ImageIO.write(rgb, "png", file.toFile()));
    }

    private static String driver() {
        return glGetString(GL_RENDERER) + ", " + glGetString(GL_VERSION) + ", " + System.getProperty("os.arch") + "\n";
    }
}
