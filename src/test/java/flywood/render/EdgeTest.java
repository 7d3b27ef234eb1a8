package flywood.render;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.gl.OnGlThread;
import flywood.internal.io.forest.ForestFile;
import flywood.internal.visibility.Lands;
import flywood.internal.world.Cutout;
import flywood.internal.world.Image;
import flywood.io.Progress;
import flywood.render.DrawSettings.Look;
import flywood.world.Camera;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.World;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Nothing that looks like land is drawn beyond a world that has no scenery. */
@ExtendWith(OnGlThread.class)
class EdgeTest {
    private static final int WHITE = 0xffffff;

    private static long greenPixels(Image image) {
        return IntStream.range(0, image.width() * image.height())
                .filter(i -> (image.rgba().get(4 * i + 1) & 0xff)
                        > 15 + (image.rgba().get(4 * i + 2) & 0xff))
                .count();
    }

    @Test
    void onlyAWorldWithSceneryHasLandBeyondItsEdge() {
        World world = new World(Lands.shaped(256, 8, (x, y) -> 0.2 * x));
        try (Studio studio = new Studio(world)) {
            Camera outwards = new Camera(0, 127, 30, 0, -10, 50);
            assertEquals(0, greenPixels(studio.picture(outwards, 64, 64, Studio.FULL)));
            world.setScenery(true);
            assertTrue(greenPixels(studio.picture(outwards, 64, 64, Studio.FULL)) > 1000);
        }
    }

    @ParameterizedTest
    @EnumSource(Look.class)
    void aPlanHasABlankMargin(Look look) {
        try (Studio studio = new Studio(new World(Lands.level(256)))) {
            Image plan =
                    studio.picture(Camera.orthographic(0, 0, 100, 0, -90, 512), 64, 64, Studio.FULL.withLook(look));
            for (int i = 0; i < 64 * 64; i++) {
                double out = Math.max(Math.abs(i % 64 - 31.5), Math.abs(Math.floorDiv(i, 64) - 31.5));
                // Smoothing blends the pixel on each side of the edge.
                if (Math.abs(out - 16) > 1) {
                    assertEquals(out > 16, Pictures.rgb(plan, i % 64, i / 64) == WHITE);
                }
            }
        }
    }

    /** The eastern half has no data, and nor has a hole in the western half. One measured tree stands in the east. */
    @ParameterizedTest
    @EnumSource(Look.class)
    void theLandBeyondARastersDataIsBlankEvenAfterSaving(Look look, @TempDir Path folder) {
        World world = Stands.world(Lands.level(256), List.of(Tree.of(Stands.BEECH, 72, 72, 2, 0)));
        BitSet noData = new BitSet();
        IntStream.range(0, 17 * 17).filter(i -> i % 17 > 8 || i == 8 * 17 + 4).forEach(noData::set);
        Cutout.cutOut(world, noData);
        Camera above = Camera.orthographic(0, 0, 100, 0, -90, 256);
        new ForestFile(world, above).write(folder.resolve("a.forest"));
        try (Studio studio = new Studio(
                ForestFile.read(folder.resolve("a.forest"), Progress.NONE).world())) {
            Image plan = studio.picture(above, 64, 64, Studio.FULL.withLook(look));
            assertEquals(
                    List.of(false, false, true, true, false),
                    Stream.of(
                                    new int[] {16, 32},
                                    new int[] {30, 32},
                                    new int[] {34, 32},
                                    new int[] {63, 63},
                                    new int[] {49, 14})
                            .map(pixel -> Pictures.rgb(plan, pixel[0], pixel[1]) == WHITE)
                            .toList());
            assertTrue(studio.world.isDry(-64, 0) && !studio.world.isDry(64, 0));
            assertEquals(
                    0,
                    greenPixels(
                            studio.picture(new Camera(1, -60, 2, 90, -10, 30), 32, 32, Studio.FULL.withLook(look))));
        }
    }

    @Test
    void aProfileShowsEarthOnlyUnderTheLand() {
        try (Studio studio = new Studio(new World(Lands.level(256)))) {
            Image profile = studio.picture(Camera.orthographic(0, 0, 0, 0, 0, 512), 64, 64, Studio.PLAIN);
            assertNotEquals(Pictures.SKY, Pictures.rgb(profile, 32, 50));
            assertEquals(Pictures.SKY, Pictures.rgb(profile, 8, 50));
        }
    }

    /** The west edge is a bank, which would run on northwards for ever if the water looked beyond the land. */
    @Test
    void waterMirrorsNothingBeyondTheEdge() {
        Camera alongTheBank = new Camera(-60, 100, 2, 330, -8, 6);
        Image[] pictures = new Image[2];
        for (int bank = 0; bank < 2; bank++) {
            double height = 60 * bank;
            World world = new World(Lands.shaped(256, 8, (x, y) -> x < -120 ? height : 0));
            IntStream.range(0, 33 * 33).forEach(tile -> world.setTile(tile % 33, tile / 33, Terrain.RIVER));
            try (Studio studio = new Studio(world)) {
                studio.setHour(10);
                pictures[bank] = studio.picture(alongTheBank, 32, 32, Studio.FULL);
            }
        }
        Pictures.assertWithin(
                0.02, Pictures.meanLuminance(pictures[0]), Pictures.meanLuminance(pictures[1]), "the water's light");
    }

    @Test
    void cloudsCastShadowsOnlyInAPerspectiveOfScenery() {
        World world = new World(Lands.level(4096));
        Camera plan = Camera.orthographic(0, 0, 100, 0, -90, 4000);
        Camera down = new Camera(0, 0, 3000, 0, -90, 60);
        try (Studio studio = new Studio(world)) {
            assertTrue(!changesWithTime(studio, down) && !changesWithTime(studio, plan));
            world.setScenery(true);
            assertTrue(changesWithTime(studio, down) && !changesWithTime(studio, plan));
        }
    }

    private static boolean changesWithTime(Studio studio, Camera camera) {
        studio.renderer.setTime(0);
        Image before = studio.picture(camera, 32, 32, Studio.FULL);
        studio.renderer.setTime(200);
        return !before.rgba().equals(studio.picture(camera, 32, 32, Studio.FULL).rgba());
    }
}
