package flywood.internal.viewpoint;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.grow.Landscape;
import flywood.internal.grow.Sticks;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ViewpointTest {
    private final TreeModel model = Sticks.model("spruce", 25);

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1", "3, 5000", "4, 60000", "5, 60000"})
    void theBuiltInLandIsSeenFromAboveItsRiver(long seed, int trees) {
        World world = Landscape.generate(seed, trees, new Sticks());
        Camera camera = inTheOpen(world);
        assertEquals(60, camera.z() - world.heightmap().heightAt(camera.x(), camera.y()), 20);
        int water = 0;
        for (double x = camera.x() - 300; x < camera.x() + 300; x += 5) {
            for (double y = camera.y(); y < camera.y() + 400; y += 5) {
                water += world.tileAt(x, y).isWater()
                                && shows(camera, x, y, world.heightmap().heightAt(x, y))
                        ? 1
                        : 0;
            }
        }
        assertTrue(water > 100);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "1, 1.5", "30, 0", "30, 0.8"})
    void aSmallPlotOnALargeTerrainFillsTheView(int trees, float slope) {
        World world = new World(Sticks.ramp(200, 50, 0, slope));
        for (int i = 0; i < trees; i++) {
            world.add(Tree.of(model, 501_000 + 5 * i, 5_008_000 + i * 37 % 100, 30, 0));
        }
        Camera camera = inTheOpen(world);
        world.forEachTree(tree -> {
            assertTrue(shows(camera, tree.x(), tree.y(), world.heightmap().heightAt(tree.x(), tree.y()) + 15));
            assertTrue(Math.hypot(tree.x() - camera.x(), tree.y() - camera.y()) < 500);
        });
    }

    @ParameterizedTest
    @CsvSource({"500", "5000", "50000"})
    void aWoodOnOpenLandIsInView(int trees) {
        World world = Landscape.lesson(1, trees, model);
        Camera camera = inTheOpen(world);
        long shown = Sticks.trees(world).stream()
                .filter(tree -> Math.hypot(tree.x() - camera.x(), tree.y() - camera.y()) < 300)
                .filter(tree ->
                        shows(camera, tree.x(), tree.y(), world.heightmap().heightAt(tree.x(), tree.y())))
                .count();
        assertTrue(shown > 400, () -> shown + " near trees");
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 2000", "2, 2000", "3, 50000"})
    void aWoodsEdgeIsCloseAndItsNearestTreesAreInView(long seed, int trees) {
        World world = Landscape.lesson(seed, trees, model);
        Camera camera = inTheOpen(world, Viewpoint.ofEdge(world));
        ToDoubleFunction<Tree> meters = tree -> Math.hypot(tree.x() - camera.x(), tree.y() - camera.y());
        long shown = Sticks.trees(world).stream()
                .sorted(Comparator.comparingDouble(meters))
                .limit(300)
                .filter(tree -> tree.heightMeters() > 0.2 * meters.applyAsDouble(tree))
                .filter(tree -> shows(
                        camera,
                        tree.x(),
                        tree.y(),
                        world.heightmap().heightAt(tree.x(), tree.y()) + tree.heightMeters() / 2))
                .count();
        assertTrue(shown >= Math.min(trees, 100), () -> shown + " large trees in view");
    }

    @Test
    void bareLandHasNoEdgeToShow() {
        World world = new World(Heightmap.flat(0, 0, 500, 500));
        assertEquals(Viewpoint.of(world), Viewpoint.ofEdge(world));
    }

    @Test
    void ofTwoFarPlotsOneIsShown() {
        World world = new World(Heightmap.flat(0, 0, 9000, 9000));
        world.add(Tree.of(model, 100, 100, 20, 0));
        world.add(Tree.of(model, 8000, 8000, 20, 0));
        Camera camera = inTheOpen(world);
        assertTrue(Math.min(
                        Math.hypot(camera.x() - 100, camera.y() - 100),
                        Math.hypot(camera.x() - 8000, camera.y() - 8000))
                < 60);
    }

    @Test
    void aSeriesIsSeenFromWhereItsTallestYearFits() {
        World world = new World(Heightmap.flat(0, 0, 500, 500));
        for (int height : new int[] {2, 50}) {
            world.addYear("at " + height);
            world.add(Tree.of(model, 250, 250, height, 0));
        }
        world.showYear(0);
        assertTrue(shows(Viewpoint.of(world), 250, 250, 48));
        assertEquals(0, world.shownYear());
    }

    @Test
    void risesAboveGiants() {
        World world = new World(Heightmap.flat(0, 0, 2000, 2000));
        for (int i = 0; i < 100 * 100; i++) {
            world.add(Tree.of(model, i % 100 * 20, Math.floorDiv(i, 100) * 20, 110, 0));
        }
        assertTrue(inTheOpen(world).z() > 110);
    }

    @Test
    void bareLandIsShownFromOutside() {
        World world = new World(Sticks.ramp(100, 30, 900, 0.2f));
        assertTrue(shows(inTheOpen(world), 501_500, 5_001_500, 1200));
    }

    private static Camera inTheOpen(World world) {
        return inTheOpen(world, Viewpoint.of(world));
    }

    private static Camera inTheOpen(World world, Camera camera) {
        Heightmap land = world.heightmap();
        assertTrue(camera.z() > land.heightAt(camera.x(), camera.y()));
        world.forEachTree(tree ->
                assertTrue(Math.hypot(tree.x() - camera.x(), tree.y() - camera.y()) > tree.crownWidthMeters() / 2
                        || camera.z() > land.heightAt(tree.x(), tree.y()) + tree.heightMeters()));
        return camera;
    }

    private static boolean shows(Camera camera, double x, double y, double z) {
        Vector3d towards = new Vector3d(x - camera.x(), y - camera.y(), z - camera.z());
        return Math.toDegrees(towards.angle(camera.forward(new Vector3d()))) < camera.fovDegrees() / 2;
    }
}
