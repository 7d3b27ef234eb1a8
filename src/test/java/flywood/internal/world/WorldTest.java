package flywood.internal.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import flywood.world.Block;
import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.lang.management.ManagementFactory;
import java.nio.ReadOnlyBufferException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorldTest {
    private static final double WEST = 581_000;
    private static final double SOUTH = 5_074_000;

    private final TreeModel model = SmallModels.triangle("a");
    private final World world = new World(new Heightmap(33, WEST, SOUTH, 10, 16, new float[33 * 20]));

    @Test
    void treesShareTheirModelAndCostOneRowEach() {
        TreeModel twin = SmallModels.triangle("a");
        Random random = new Random(1);
        for (int i = 0; i < 10_000; i++) {
            world.add(Tree.of(
                    i % 4 == 0 ? model : twin, WEST + random.nextDouble(320), SOUTH + random.nextDouble(300), 9, 0));
        }
        world.trim();

        assertEquals(List.of(model, twin), world.models());
        assertEquals(List.of(2_500, 7_500), List.of(world.treeCount(0), world.treeCount(1)));
        assertEquals(
                2_500, trees().stream().filter(tree -> tree.model() == model).count());
        long bytes = 0;
        for (int i = 0; i < Cells.of(world).size(); i++) {
            Cell cell = Cells.of(world).get(i);
            bytes += cell == null ? 0 : (long) Integer.BYTES * cell.rows().length;
        }
        assertEquals(24 * 10_000, bytes);
    }

    @Test
    void theNearestTreeIsFoundFromAnywhereWithAnyLimit() {
        World wood = Plots.wood(30);
        Random random = new Random(3);
        for (int i = 0; i < 200; i++) {
            double x = Plots.WEST + Math.pow(random.nextDouble(-20, 20), i % 2 == 0 ? 2 : 7);
            double y = Plots.SOUTH + random.nextDouble(-100, 300);
            double limit = i % 3 == 0 ? Double.POSITIVE_INFINITY : random.nextDouble(100);
            ToDoubleFunction<Tree> distance = tree -> Math.hypot(tree.x() - x, tree.y() - y);
            assertEquals(
                    Plots.trees(wood).stream()
                            .filter(tree -> distance.applyAsDouble(tree) <= limit)
                            .min(Comparator.comparingDouble(distance)),
                    wood.nearestTree(x, y, limit));
        }
        assertTrue(world.nearestTree(WEST, SOUTH, Double.POSITIVE_INFINITY).isEmpty());
        assertThrows(IllegalArgumentException.class, () -> wood.nearestTree(0, 0, Double.NaN));
    }

    @Test
    void aSearchForTheNearestTreeUnpacksOnlyThoseNearby() {
        World wood = Plots.wood(20_000);
        ThreadMXBean memory = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        wood.nearestTree(Plots.WEST, Plots.SOUTH, 1);
        long before = memory.getCurrentThreadAllocatedBytes();
        wood.nearestTree(Plots.WEST + 100, Plots.SOUTH + 100, 10_000);
        assertTrue(memory.getCurrentThreadAllocatedBytes() - before < 100_000);
    }

    @Test
    void treesComeBackWithinAMillimetreFromAnywhereOnTheLand() {
        Random random = new Random(2);
        List<Tree> planted = new ArrayList<>();
        for (int i = 1; i <= 2_000; i++) {
            // The first few stand on the land's corners and on the borders of cells.
            double across = i <= 36 ? Math.min(330, i % 6 * 66) : i <= 42 ? i % 6 * 64 : random.nextDouble(330);
            double along = i <= 42 ? i / 6 % 6 * 64 : random.nextDouble(320);
            planted.add(Tree.of(model, WEST - 5 + across, SOUTH - 8 + along, i / 10f, 0));
        }
        planted.forEach(world::add);

        List<Tree> back = trees();
        back.sort(Comparator.comparing(Tree::heightMeters));
        assertEquals(planted.size(), back.size());
        for (int i = 0; i < back.size(); i++) {
            assertEquals(planted.get(i).x(), back.get(i).x(), 0.001);
            assertEquals(planted.get(i).y(), back.get(i).y(), 0.001);
        }
    }

    @Test
    void aRefusedTreeChangesNothing() {
        assertThrows(IllegalArgumentException.class, () -> world.add(Tree.of(model, WEST - 5.01, SOUTH, 9, 0)));
        assertEquals(List.of(), world.models());
        for (int i = 0; i < TreeRow.MAX_MODELS; i++) {
            world.add(Tree.of(SmallModels.triangle("m" + i), WEST, SOUTH, 9, 0));
        }
        long revision = WorldState.of(world).treeChanges().revision();
        assertThrows(IllegalArgumentException.class, () -> world.add(Tree.of(model, WEST, SOUTH, 9, 0)));
        assertEquals(revision, WorldState.of(world).treeChanges().revision());
        assertEquals("m255", trees().get(255).model().name());
    }

    @Test
    void plantingRaisesTheRevisionOfOneCell() {
        world.add(Tree.of(model, WEST, SOUTH, 9, 0));
        long before = WorldState.of(world).treeChanges().revision();
        world.add(Tree.of(model, WEST + 100, SOUTH, 30, 0));
        assertEquals(
                Set.of(new Block(1, 0, 1, 0)),
                WorldState.of(world).treeChanges().since(before));
        assertEquals(30, Cells.of(world).get(1, 0).tallestMeters());
    }

    @Test
    void aTileIsOneByteThatStandsForASharedTerrain() {
        byte[] tiles = {0, 1, 2, 1};
        World tiled = new World(Heightmap.flat(0, 0, 10, 10), tiles);
        assertEquals(4, tiled.tiles().capacity());
        assertSame(Terrain.HILL, tiled.getTile(1, 0));
        assertSame(tiled.getTile(1, 0), tiled.getTile(1, 1));
        assertSame(Terrain.RIVER, tiled.tileAt(4.9, 5.1));
        assertThrows(IndexOutOfBoundsException.class, () -> tiled.getTile(2, 0));
        Terrain.ALL.forEach(terrain -> assertSame(terrain, Terrain.ALL.get(terrain.index())));
        assertEquals(
                List.of(1, 3, 2),
                Stream.of(Terrain.GRASS, Terrain.HILL, Terrain.RIVER)
                        .map(Terrain::movementCost)
                        .toList());
        assertTrue(Terrain.RIVER.isWater());
        assertFalse(Terrain.GRASS.isWater());
    }

    @Test
    void aSharedModelCannotBeChanged() {
        float[] vertices = new float[Mesh.VERTEX_FLOATS];
        Mesh mesh = new Mesh(vertices, new int[3]);
        vertices[0] = 1;
        assertEquals(0, mesh.get(0, Mesh.POSITION));
        assertThrows(ReadOnlyBufferException.class, () -> mesh.vertices().put(0, 1));
        assertThrows(ReadOnlyBufferException.class, () -> Image.solid(0).rgba().put(0, (byte) 1));
        assertThrows(
                UnsupportedOperationException.class,
                () -> MeshModel.of(model).parts().clear());
    }

    private List<Tree> trees() {
        List<Tree> trees = new ArrayList<>();
        world.forEachTree(trees::add);
        return trees;
    }
}
