package flywood;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.io.BadFileException;
import flywood.world.Heightmap;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A world from nothing, through the API alone. */
class LibraryTest {
    @TempDir
    Path folder;

    private TreeModel ownModel() throws IOException {
        return Flywood.readModel(
                Files.writeString(folder.resolve("tree.obj"), "v -1 0 0\nv 1 0 0\nv 0 5 0\nf 1 2 3\n"));
    }

    @Test
    void landFollowsItsFunctionToItsVeryEdges() {
        Heightmap land = Heightmap.of(500_000, -20, 101, 50, 4, (x, y) -> (x - 500_000) / 10 + y);
        assertEquals(500_101, land.east(), 1e-6);
        assertEquals(30, land.north(), 1e-6);
        assertEquals(3.3 + 7, land.heightAt(500_033, 7), 1e-4);
        for (double cellMeters : new double[] {0, -1, 1e-6, Double.NaN}) {
            assertThrows(IllegalArgumentException.class, () -> Heightmap.of(0, 0, 9, 9, cellMeters, (x, y) -> 0));
        }
    }

    @Test
    void aForestGrowsOnLandOfOnesOwn() {
        Heightmap land = Heightmap.of(0, 0, 200, 200, 4, (x, y) -> x / 20);
        World bare = Flywood.grow(land, 0, 1).world();
        assertEquals(0, bare.treeCount());
        assertFalse(bare.undergrowth().isEmpty());
        assertEquals(50, Flywood.grow(land, 50, 1).world().treeCount());
        assertThrows(IllegalArgumentException.class, () -> Flywood.grow(land, -1, 1));
    }

    @Test
    void theTreeThatWasAddedNamesItThoughItsSizesAreRounded() throws IOException {
        World world = new World(Heightmap.flat(0, 0, 100, 100));
        Tree tree = Tree.of(ownModel(), 10.123456, 63.999999, 21.23456f, 33.333f);
        world.add(tree);
        Tree changed = tree.leaning(10, 90).tinted(0x404040, 0xc08040);
        Tree stored = world.replace(tree, changed);
        assertEquals(10, stored.leanDegrees(), 0.5);
        assertEquals(90, stored.leanHeadingDegrees(), 1.5);
        assertTrue(stored.leafTint() >> 16 > 0xb0 && stored.barkTint() >> 16 < 0x50, stored.toString());
        world.remove(changed);
        assertEquals(0, world.treeCount());
    }

    @Test
    void whatIsSavedOpensAgainAndNoSourceIsWrittenOver() throws IOException {
        World world = new World(Heightmap.flat(0, 0, 100, 100));
        world.add(Tree.of(ownModel(), 10, 20, 25, 0));
        Scene scene = Scene.of(world);
        Flywood.save(scene, folder.resolve("one.forest"));
        Scene opened = Flywood.open(folder.resolve("one.forest"));
        assertEquals(scene.camera(), opened.camera());
        assertEquals(25, opened.world().nearestTree(10, 20, 0.1).orElseThrow().heightMeters(), 0.01);

        Path trees = folder.resolve("one.csv");
        Flywood.save(scene, trees);
        Scene listed = Flywood.open(trees, folder.resolve("tree.obj"));
        assertEquals(1, listed.world().treeCount());
        assertThrows(BadFileException.class, () -> Flywood.save(listed, trees));
    }
}
