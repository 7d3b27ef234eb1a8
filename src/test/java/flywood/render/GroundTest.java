package flywood.render;

import static flywood.render.Pictures.assertAlike;
import static flywood.render.Pictures.assertIdentical;
import static flywood.render.Pictures.assertUnlike;
import static flywood.render.Studio.FULL;
import static flywood.render.Studio.PLAIN;

import flywood.internal.gl.OnGlThread;
import flywood.internal.visibility.Lands;
import flywood.internal.world.Image;
import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel;
import flywood.render.DrawSettings.Detail;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.Weather;
import flywood.world.World;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The land, and how trees meet it. */
@ExtendWith(OnGlThread.class)
class GroundTest {
    /** In a level view, each column of pixels is sky down to the skyline and ground from there on. */
    private static long skyPixelsUnderSomething(Image picture) {
        return IntStream.range(picture.width(), picture.width() * picture.height())
                .filter(i -> Pictures.rgb(picture, i % picture.width(), i / picture.width()) == Pictures.SKY
                        && Pictures.rgb(picture, i % picture.width(), i / picture.width() - 1) != Pictures.SKY)
                .count();
    }

    private static void assertNoSkyUnderAnything(String name, Image expected, Image picture) {
        long pixels = skyPixelsUnderSomething(picture);
        Pictures.check(pixels == 0, name + " has " + pixels + " gaps", expected, picture);
    }

    @Test
    void theTerrainHasNoCracks() {
        Random random = new Random(1);
        try (Studio studio = new Studio(new World(Lands.hills(5, 333, 290, 3, 4)))) {
            for (int view = 0; view < 30; view++) {
                Camera camera = Stands.above(
                        studio.world,
                        random.nextDouble(350, 650),
                        random.nextDouble(400, 750),
                        random.nextDouble(2, 60),
                        random.nextDouble(360),
                        0);
                Image picture = studio.picture(camera, PLAIN);
                assertNoSkyUnderAnything("view " + view, picture, picture);
            }
        }
    }

    /** A post with no roots, as a model from a file may be: 20 m tall and 1 m thick. */
    private static TreeModel post() {
        int sides = 12;
        FloatBuffer vertices = FloatBuffer.allocate(2 * sides * Mesh.VERTEX_FLOATS);
        IntBuffer indices = IntBuffer.allocate(6 * sides);
        for (int side = 0; side < sides; side++) {
            float x = (float) Math.cos(2 * Math.PI * side / sides);
            float y = (float) Math.sin(2 * Math.PI * side / sides);
            vertices.put(new float[] {x / 2, y / 2, 0, x, y, 0, 0, 0, 1, 1, 1, 1});
            vertices.put(new float[] {x / 2, y / 2, 20, x, y, 0, 0, 0, 1, 1, 1, 1});
            int next = 2 * ((side + 1) % sides);
            indices.put(new int[] {2 * side, next, next + 1, 2 * side, next + 1, 2 * side + 1});
        }
        Material bark = new Material(Material.Kind.BARK, Image.solid(0x604020), null, 0, Material.Sides.FRONT);
        return new MeshModel(
                "post", "post", List.of(new MeshModel.Part(new Mesh(vertices.array(), indices.array()), bark)));
    }

    /**
     * The tree is on the skyline, on a steep crest with a knoll that the coarser terrain levels leave out. Only the rows
     * about its foot are judged, since there is sky under every branch.
     */
    @ParameterizedTest
    @CsvSource({"post, FULL", "post, AUTO", "beech, FULL", "beech, AUTO"})
    void theDownhillEdgeOfATrunkIsBuriedAtEveryTerrainLevel(String species, Detail detail) {
        Heightmap land = Lands.shaped(256, 1, (x, y) -> 0.65 * x - 0.5 * Math.abs(y) + (x == 1 && y == 0 ? 0.4 : 0));
        TreeModel model = species.equals("post") ? post() : Stands.model(species);
        try (Studio studio = new Studio(Stands.world(land, List.of(Tree.of(model, 1, 0, 20, 0))))) {
            for (double meters = 12; meters < 250; meters *= 1.15) {
                Camera camera = Lands.lookingAt(1, 0, land.heightAt(1, 0), 0, 0, meters, 40);
                Image picture = studio.picture(camera, 32, 360, PLAIN.withDetail(detail));
                int rows = (int) Math.ceil(500 / meters);
                assertNoSkyUnderAnything(
                        species + " " + detail + " from " + (int) meters + " m",
                        Pictures.crop(studio.background(camera, 32, 360), 0, 180 - rows / 2, 32, rows + 4),
                        Pictures.crop(picture, 0, 180 - rows / 2, 32, rows + 4));
            }
        }
    }

    @Test
    void thePictureIsTheSameAtUtmCoordinates() {
        Function<Vector3d, List<Image>> pictures = corner -> {
            Heightmap hills = Lands.hills(3, 65, 65, 4, 4);
            float[] heights = new float[65 * 65];
            hills.samples().get(heights);
            World world = Stands.world(
                    new Heightmap(65, corner.x, corner.y, 4, 4, heights),
                    Stands.square(corner.x + 128, corner.y + 128, 12, 12, Stands.BEECH));
            Camera camera = Stands.above(world, corner.x + 100.3, corner.y + 40.2, 6, 10, 0);
            try (Studio studio = new Studio(world)) {
                studio.renderer.setWeather(Weather.DEFAULT);
                return List.of(studio.picture(camera, FULL), studio.picture(camera.advanced(0.25), FULL));
            }
        };
        List<Image> atZero = pictures.apply(new Vector3d());
        assertAlike(
                "at UTM coordinates",
                atZero.get(0),
                pictures.apply(new Vector3d(612_345.67, 5_000_000.3, 0)).get(0));
        // A quarter of a metre is the most that a float would be out by there.
        assertUnlike("a step ahead", atZero.get(0), atZero.get(1));
    }

    @Test
    void aTileThatIsChangedShowsInTheNextFrame() {
        try (Studio studio = new Studio(new World(Lands.level(128)))) {
            Camera camera = Lands.lookingAt(0, 0, 0, 0, -40, 70, 50);
            Image grass = studio.picture(camera, FULL);
            IntStream.range(0, 9).forEach(i -> studio.world.setTile(3 + i % 3, 3 + i / 3, Terrain.RIVER));
            Image pond = Studio.firstPicture(studio.world, camera, FULL);
            assertUnlike("a pond", grass, pond);
            assertIdentical("a pond dug between frames", pond, studio.picture(camera, FULL));
        }
    }
}
