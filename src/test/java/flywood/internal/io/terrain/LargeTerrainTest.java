package flywood.internal.io.terrain;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.terrain.Terrains.assertHeight;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.io.Extent;
import flywood.io.Progress;
import flywood.io.ReadOptions;
import flywood.world.Heightmap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LargeTerrainTest {
    @TempDir
    Path folder;

    /** Cells of 20 m from 0, 0 towards the south-east, on the plane of {@link #plane}. */
    private static Tiff tilted(int columns, int rows) {
        return new Tiff(columns, rows, (column, row) -> plane(20 * column + 10, -20 * row - 10)).at(0, 0, 20, 20);
    }

    private static double plane(double x, double y) {
        return x / 40 - y / 80;
    }

    @Test
    void whateverIsKeptIsInItsPlaceAndHoldsTheTrees() throws IOException {
        Random random = new Random(1);
        int cropped = 0;
        for (int trial = 0; trial < 60; trial++) {
            int columns = random.nextInt(100, 300);
            int rows = random.nextInt(100, 300);
            int maxCells = random.nextInt(1000, 20_000);
            double x = random.nextDouble(300, 20 * columns - 1500);
            double y = -random.nextDouble(1500, 20 * rows - 300);
            Extent trees = new Extent(x, y, x + random.nextDouble(1200), y + random.nextDouble(1200));
            Path file = tilted(columns, rows).write(folder.resolve("land.tif"));
            Land land = TerrainFile.open(file, ReadOptions.NONE.withMaxCells(maxCells))
                    .read(Optional.of(trees).filter(box -> random.nextInt(4) > 0), Progress.NONE);
            Heightmap kept = land.heightmap();
            assertTrue(kept.columns() * kept.rows() <= maxCells, "trial " + trial);
            assertHeight(plane(x, y), land, x, y);
            assertHeight(plane(trees.east(), trees.north()), land, trees.east(), trees.north());
            assertEquals(
                    List.of(columns, rows),
                    List.of(land.facts().columns(), land.facts().rows()));
            assertEquals(plane(20 * columns - 10, 10 - 20 * rows), land.facts().maxMeters());
            cropped += land.notes().warnings().toString().contains("are kept") ? 1 : 0;
        }
        assertTrue(cropped > 15 && cropped < 55, "cropped " + cropped);
    }

    @Test
    void aPlotKeepsTheFilesOwnDetail() throws IOException {
        TerrainFile file = TerrainFile.open(
                tilted(300, 300).write(folder.resolve("land.tif")), ReadOptions.NONE.withMaxCells(10_000));
        Land whole = file.read(Optional.empty(), Progress.NONE);
        assertEquals(60, whole.heightmap().cellWidthMeters(), 1e-9);
        assertNoted(whole.notes().warnings(), "3 x 3", "--max-cells");
        Land plot = file.read(Optional.of(new Extent(4000, -900, 4100, -800)), Progress.NONE);
        assertEquals(20, plot.heightmap().cellWidthMeters(), 1e-9);
        assertNoted(plot.notes().warnings(), "2.0 x 2.0 km");
    }

    @Test
    void aCountryInDegreesIsCutDownAndTrueToScaleAtItsTrees() throws IOException {
        Tiff country =
                new Tiff(200, 200, (column, row) -> row).at(10, 62, 0.1, 0.1).keys(1024, 2, 2048, 4326);
        TerrainFile file = TerrainFile.open(country.write(folder.resolve("land.tif")), ReadOptions.NONE);
        Extent trees = new Extent(15, 45, 15.01, 45.01).toMap(file.coordinates());
        Land land = file.read(Optional.of(trees), Progress.NONE);
        assertHeight(169.5, land, 15, 45);
        assertEquals(78_847, land.coordinates().metersPerX(), 200);
    }

    @Test
    void oneLongStripIsReadInBandsWithProgress() throws IOException {
        Tiff tiff = new Tiff(2200, 2200, (column, row) -> row);
        tiff.format = TiffPixels.SIGNED;
        tiff.bits = 16;
        tiff.deflate = true;
        List<Double> shares = new ArrayList<>();
        Land land = TerrainFile.open(tiff.write(folder.resolve("land.tif")), ReadOptions.NONE)
                .read(Optional.empty(), (activity, share) -> shares.add(share));
        for (int row = 0; row < 2200; row++) {
            assertEquals(2199 - row, land.heightmap().sample(row, row));
        }
        assertEquals(List.of(0.0, 1.0), List.of(shares.get(0), shares.get(shares.size() - 1)));
        assertTrue(shares.size() > 2 && shares.equals(shares.stream().sorted().toList()), shares.toString());
    }
}
