package flywood;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.Images;
import flywood.internal.io.terrain.Tiff;
import flywood.internal.world.Image;
import flywood.io.ReadOptions;
import flywood.world.Camera;
import flywood.world.CoordinateSystem;
import flywood.world.Tree;
import flywood.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TerrainSceneTest {
    private static final OpenOptions BARE = new OpenOptions(0, 1);
    private static final String GRID = "NCOLS 2 NROWS 2 XLLCORNER 850000 YLLCORNER 900000 CELLSIZE 100 7 7 7 7";

    @TempDir
    Path folder;

    private Path model;

    @BeforeEach
    void writeModel() throws IOException {
        Images.write(Image.solid(0x208020), folder.resolve("leaf.png"));
        file("tree.mtl", "newmtl m\nmap_Kd leaf.png\n");
        model = file("tree.obj", "mtllib tree.mtl\nv 0 0 0\nv 1 0 0\nv 0 9 0\nusemtl m\nf 1 2 3\n");
    }

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void everythingInADownloadMayBeGivenAndTheCameraIsInItsUnits() throws IOException {
        Path prj = file("land.prj", "EPSG:2992");
        List<Path> all =
                List.of(prj, file("land.txt", GRID), folder.resolve("leaf.png"), folder.resolve("tree.mtl"), model);
        CoordinateSystem feet = Flywood.open(all, BARE).world().coordinateSystem();
        Camera camera = feet.toMap(new Camera(850_000, 900_000, 100, 30, -5, 50));
        assertEquals(0, Math.hypot(camera.x() - 259_080, camera.y() - 274_320), 1e-6);
        assertEquals(30.48, camera.z(), 1e-9);
        assertEquals(850_000, feet.toOwn(camera).x(), 1e-6);
        assertRefused(() -> Flywood.open(List.of(prj), BARE), "land.prj", "open that file");
    }

    /** 600 m square, with a level floor of 150 m radius around 500,300, 3,999,700. */
    private List<Path> basin() throws IOException {
        Tiff land = new Tiff(
                        60, 60, (column, row) -> Math.hypot(column - 29.5, row - 29.5) < 15 ? 200 : 205 + column / 8)
                .at(500_000, 4_000_000, 10, 10);
        return List.of(land.keys(3072, 26910).write(folder.resolve("basin.tif")), model);
    }

    @Test
    void aLevelBasinIsBareAndIsWaterOnlyWhenAskedFor() throws IOException {
        for (boolean lakes : new boolean[] {false, true}) {
            World world =
                    Flywood.open(basin(), OpenOptions.DEFAULT.withLakes(lakes)).world();
            assertEquals(lakes, world.tileAt(500_300, 3_999_700).isWater());
            assertTrue(world.treeCount() > 1000);
            world.forEachTree(tree -> assertTrue(Math.hypot(tree.x() - 500_300, tree.y() - 3_999_700) > 140));
        }
    }

    @Test
    void madeUpTreesAndTheirLimitAreWarnings() throws IOException {
        List<String> whole = Flywood.open(basin(), OpenOptions.DEFAULT).warnings();
        assertNoted(whole, "made up");
        assertFalse(whole.toString().contains("limit"));
        assertNoted(Flywood.open(basin(), new OpenOptions(50, 1)).warnings(), "limit of 50 trees", "--trees");
        assertFalse(Flywood.open(basin(), BARE).warnings().toString().contains("made up"));
    }

    @Test
    void tooManyModelsAreRefusedBeforeAnyIsRead() throws IOException {
        List<Path> empty = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            empty.add(file(i + ".glb", ""));
        }
        assertRefused(() -> Flywood.open(empty, BARE), "at most 256 tree models");
    }

    @Test
    void builtInSpeciesCountTowardsTheLimitOnModels() throws IOException {
        Map<String, Path> tied = new HashMap<>();
        for (int i = 0; i < 256; i++) {
            tied.put("kind" + i, Files.copy(model, folder.resolve(i + ".obj")));
        }
        List<Path> list = List.of(file("trees.csv", "x,y,height_m,species\n0,0,3,shrub\n"));
        assertRefused(() -> Flywood.open(list, new OpenOptions(0, 1, tied)), "at most 256 tree models");
    }

    @Test
    void aUnitThatNothingUsesIsNoted() throws IOException {
        OpenOptions slip = BARE.withReading(ReadOptions.NONE.withUnit("z", "ft"));
        assertNoted(Flywood.open(List.of(file("land.asc", GRID)), slip).warnings(), "--units", "not used");
    }

    @Test
    void treesStayInPlaceOnATerrainInDegreesThatIsCutDownToThem() throws IOException {
        Path land = new Tiff(200, 200, (column, row) -> row)
                .at(10, 62, 0.1, 0.1)
                .keys(1024, 2, 2048, 4326)
                .write(folder.resolve("country.tif"));
        Path list = file("trees.csv", "lon,lat,height_m\n15,45,20\n15.001,45,25\n");
        Scene scene = Flywood.open(List.of(land, list, model), BARE);
        List<Tree> trees = new ArrayList<>();
        scene.world().forEachTree(trees::add);
        assertEquals(78.85, trees.get(1).x() - trees.get(0).x(), 0.2);
        assertEquals(
                169.5,
                scene.world()
                        .heightmap()
                        .heightAt(trees.get(0).x(), trees.get(0).y()),
                0.01);
        assertEquals(200, scene.terrain().orElseThrow().columns());
    }
}
