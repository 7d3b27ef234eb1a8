package flywood.internal.world;

import static flywood.internal.world.Plots.SOUTH;
import static flywood.internal.world.Plots.WEST;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import flywood.world.Area;
import flywood.world.Block;
import flywood.world.Heightmap;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.ArrayList;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ChangingWorldTest {
    private final TreeModel model = SmallModels.triangle("pine");

    @Test
    void anAreaFindsWhatAFullScanFinds() {
        World world = Plots.wood(2000);
        Random random = new Random(1);
        for (int i = 0; i < 50; i++) {
            Area area = i % 2 == 0
                    ? Area.circle(WEST + random.nextInt(-50, 250), SOUTH + random.nextInt(-50, 250), random.nextInt(90))
                    : Plots.polygon(random.doubles(10, -50, 250).toArray());
            List<Tree> found = new ArrayList<>();
            world.forEachTree(area, found::add);
            assertEquals(Set.copyOf(Plots.trees(world, area)), Set.copyOf(found));
            assertEquals(Set.copyOf(found).size(), found.size());
        }
    }

    @Test
    void removingTreesWhileVisitingThemIsRefusedRatherThanMissingSome() {
        World world = Plots.wood(200);
        assertThrows(ConcurrentModificationException.class, () -> world.forEachTree(world::remove));
        assertThrows(
                ConcurrentModificationException.class,
                () -> world.forEachTree(Area.circle(WEST, SOUTH, 500), world::remove));
    }

    @Test
    void aConcavePolygonLeavesOutItsNotch() {
        Area ell = Plots.polygon(0, 0, 100, 0, 100, 50, 50, 50, 50, 100, 0, 100);
        assertEquals(
                List.of(true, true, false, false),
                List.of(
                        ell.contains(WEST + 75, SOUTH + 25),
                        ell.contains(WEST + 25, SOUTH + 75),
                        ell.contains(WEST + 75, SOUTH + 75),
                        ell.contains(WEST - 1, SOUTH + 25)));
    }

    @Test
    void everyTreeThatIsHandedOutCanBeRemovedEvenOnACellsEdge() {
        World world = Plots.series(300);
        for (int column = 0; column < Cells.of(world).columns(); column++) {
            world.add(Tree.of(
                    model, Cells.of(world).west(column) + 1e-4, Cells.of(world).south(column) + 1e-4, 9, 0));
        }
        List<Tree> trees = Plots.trees(world);
        while (!trees.isEmpty()) {
            world.remove(trees.remove(trees.size() / 2));
            assertEquals(trees.size(), world.treeCount());
            if (trees.size() % 50 == 0) {
                assertEquals(Set.copyOf(trees), Set.copyOf(Plots.trees(world)));
            }
        }
        assertEquals(0, world.treeCount(0));
        assertNull(Cells.of(world).get(1, 1));
    }

    @Test
    void aRefusedChangeChangesNothing() {
        World world = Plots.wood(100);
        List<Tree> before = Plots.trees(world);
        Tree tree = before.get(7);
        assertThrows(IllegalArgumentException.class, () -> world.replace(tree, tree.movedTo(0, 0)));
        assertThrows(IllegalArgumentException.class, () -> world.remove(tree.turnedTo(tree.rotationDegrees() + 1)));
        assertThrows(
                IllegalArgumentException.class,
                () -> world.setHeights(new Block(0, 0, 1, 0), new float[] {1, Float.NaN}));
        assertThrows(IllegalArgumentException.class, () -> world.setHeights(new Block(50, 0, 51, 0), new float[2]));
        assertThrows(IllegalArgumentException.class, () -> world.setTiles(new Block(0, 0, 1, 0), new byte[] {1, 99}));
        assertEquals(before, Plots.trees(world));
        assertEquals(Plots.hills().heightmap().samples(), world.heightmap().samples());
        assertEquals(Plots.hills().tiles(), world.tiles());
    }

    @Test
    void aCellsBoundsFollowItsTrees() {
        World world = Plots.hills();
        world.add(Tree.of(model, WEST + 5, SOUTH + 5, 10, 0));
        float reach = requireNonNull(Cells.of(world).get(0, 0)).reachMeters();
        Tree giant = Tree.of(model, WEST + 9, SOUTH + 5, 60, 0);
        world.add(giant);
        world.remove(giant);
        assertEquals(10, requireNonNull(Cells.of(world).get(0, 0)).tallestMeters(), 1e-4);
        assertEquals(reach, requireNonNull(Cells.of(world).get(0, 0)).reachMeters());
    }

    @Test
    void theLandsBoundsFollowItsHeightsBothWays() {
        World world = Plots.hills();
        Heightmap land = world.heightmap();
        List<Float> bounds = List.of(land.minMeters(), land.maxMeters());
        Journal journal = new Journal(world);
        world.setHeights(new Block(3, 3, 4, 3), new float[] {-7, 900});
        journal.close();
        assertEquals(List.of(-7f, 900f), List.of(land.minMeters(), land.maxMeters()));
        journal.undo();
        assertEquals(bounds, List.of(land.minMeters(), land.maxMeters()));
    }

    @Test
    void onlyWhatChangedIsMarked() {
        World world = Plots.hills();
        world.add(Tree.of(model, WEST + 61, SOUTH + 20, 10, 0));
        world.add(Tree.of(model, WEST + 120, SOUTH + 20, 10, 0));
        long trees = WorldState.of(world).treeChanges().revision();
        long ground = WorldState.of(world).groundChanges().revision();
        float same = world.heightmap().sample(15, 4);

        world.setHeights(new Block(15, 4, 15, 4), new float[] {same});
        world.changeTrees(Area.circle(WEST, SOUTH, 500), tree -> tree);
        assertEquals(Set.of(), WorldState.of(world).groundChanges().since(ground));
        world.setTiles(new Block(15, 4, 16, 4), new byte[] {0, 4});
        assertEquals(Set.of(), WorldState.of(world).treeChanges().since(trees));

        // The sample is in the second cell, and lifts a tree of the first.
        world.setHeights(new Block(15, 4, 16, 4), new float[] {same, 400});
        assertEquals(
                Set.of(new Block(16, 4, 16, 4)),
                WorldState.of(world).groundChanges().since(ground));
        assertEquals(
                Set.of(new Block(0, 0, 0, 0)),
                WorldState.of(world).treeChanges().since(trees));
    }

    @Test
    void aReaderThatHasCaughtUpHearsOfTheSameCellAgain() {
        World world = Plots.hills();
        world.add(Tree.of(model, WEST + 5, SOUTH + 5, 10, 0));
        long seen = WorldState.of(world).treeChanges().revision();
        for (int i = 0; i < 5000; i++) {
            world.add(Tree.of(model, WEST + 5, SOUTH + 5, 10, 0));
        }
        assertEquals(
                Set.of(new Block(0, 0, 0, 0)),
                WorldState.of(world).treeChanges().since(seen));
    }

    @Test
    void aSnapshotCopiesOnlyTheCellsThatThenChange() {
        World world = Plots.wood(500);
        List<Tree> before = Plots.trees(world);
        try (Snapshot snapshot = new Snapshot(world)) {
            world.remove(before.get(0));
            assertNotSame(Cells.of(world).get(0, 0), Cells.of(snapshot.world()).get(0, 0));
            assertSame(Cells.of(world).get(1, 1), Cells.of(snapshot.world()).get(1, 1));
            assertEquals(before, Plots.trees(snapshot.world()));
        }
    }

    @Test
    void aJournalRefusesToBeMisused() {
        World world = Plots.series(10);
        Journal journal = new Journal(world);
        assertThrows(IllegalStateException.class, () -> new Journal(world));
        assertThrows(IllegalStateException.class, journal::undo);
        world.showYear(0);
        assertThrows(
                IllegalStateException.class,
                () -> world.remove(Plots.trees(world).get(0)));
        journal.close();
        assertThrows(IllegalStateException.class, journal::redo);
        assertEquals(10, world.treeCount());
    }
}
