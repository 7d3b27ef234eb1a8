package flywood.internal.io.terrain;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.Damage;
import flywood.internal.io.Decimals;
import flywood.io.BadFileException;
import flywood.io.ReadOptions;
import flywood.world.Heightmap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AsciiGridTest {
    private static final String GRID =
            "ncols 3\nnrows 2\nxllcorner 500000\nyllcorner 4000000\ncellsize 10\nNODATA_value -1\n1.5 2 3\n4 5 6\n";

    @TempDir
    Path folder;

    private Land read(String text) throws IOException {
        return Terrains.read(Files.writeString(folder.resolve("land.asc"), text));
    }

    @Test
    void northIsUpAndSamplesAreAtTheCentresOfCells() throws IOException {
        for (String text : List.of(
                GRID,
                GRID.toUpperCase(Locale.ROOT),
                "\uFEFF" + GRID.replace("\n", "\r\n").replace(' ', '\t'),
                GRID.replace('.', ','),
                GRID.replace(' ', '\u00a0'),
                GRID.replace("1.5 2 3\n4 5 6\n", "0.15E+01 2\n\n+3 4. 5 6"),
                GRID.replace("corner 500000", "center 500005").replace("corner 4000000", "centre 4000005"))) {
            Heightmap land = read(text).heightmap();
            assertEquals(1.5f, land.heightAt(500_005, 4_000_015), text);
            assertEquals(6, land.heightAt(500_025, 4_000_005), text);
            assertEquals(4.5f, land.heightAt(500_010, 4_000_005), text);
        }
    }

    @Test
    void cellsNeedNotBeSquare() throws IOException {
        Heightmap land = read(GRID.replace("cellsize 10", "dx 10\ndy 4")).heightmap();
        assertEquals(List.of(500_025.0, 4_000_006.0), List.of(land.east(), land.north()));
    }

    @Test
    void degreesBecomeTrueMetres() throws IOException {
        Land file = read(
                GRID.replace("500000", "-105.5").replace("4000000", "44.999").replace("size 10", "size 0.001"));
        // At 45 degrees on WGS 84, a degree of longitude is 78,847 m and one of latitude 111,132 m.
        assertEquals(78.847, file.heightmap().cellWidthMeters(), 0.001);
        assertEquals(111.132, file.heightmap().cellDepthMeters(), 0.001);
        assertEquals(file.heightmap().west(), file.coordinates().mapX(-105.4995), 1e-6);
        assertNoted(file.notes().routine(), "land.asc", "degrees");
    }

    @Test
    void aSmallLocalPlotStaysInMetres() throws IOException {
        Land file = read(GRID.replace("500000", "0").replace("4000000", "0").replace("size 10", "size 0.5"));
        assertEquals(0.5, file.heightmap().cellWidthMeters());
    }

    @Test
    void everyWayOfSayingNoDataIsFilled() throws IOException {
        for (String marker : List.of("-1", "-1.000", "nan", "NaN", "-9999", "-3.4028235e+38", "32767")) {
            Land file = read(GRID.replace("4 5 6", "4 " + marker + " 6"));
            assertEquals(4, file.heightmap().sample(1, 0), 0.01, marker);
            assertNoted(file.notes().warnings(), "1 of 6 cells");
        }
    }

    @Test
    void holesInASlopeLeaveNoPitSpikeOrCliff() {
        Random random = new Random(1);
        for (int trial = 0; trial < 30; trial++) {
            int columns = random.nextInt(60, 120);
            int radius = random.nextInt(1, 25);
            float[] heights = new float[columns * 61];
            for (int i = 0; i < heights.length; i++) {
                int row = i / columns;
                boolean hole = Math.hypot(i % columns - 30, row - 30) < radius || random.nextInt(20) == 0;
                heights[i] = hole ? Float.NaN : i % columns + 0.5f * row;
            }
            Voids.fill(heights, columns);
            for (int i = 0; i < heights.length; i++) {
                int row = i / columns;
                assertEquals(i % columns + 0.5f * row, heights[i], 1.5, "trial " + trial);
            }
        }
    }

    @Test
    void faultsAreNamed() {
        assertRefused(() -> read(GRID.replace("5 6", "five 6")), "land.asc, line 8", "five");
        assertRefused(() -> read(GRID + "7"), "line 9", "more here");
        assertRefused(() -> read(GRID.replace("cellsize 10\n", "")), "needs cellsize");
        assertRefused(() -> read(GRID.replace("cellsize", "cellsiz")), "line 5", "cellsiz");
        assertRefused(() -> read(GRID.replace("size 10", "size -10")), "cellsize must be above 0");
        assertRefused(() -> read(GRID.replace("1.5 2 3\n4 5 6", "-1 -1 -1 -1 -1 -1")), "no cell holds a height");
        assertRefused(() -> TerrainFile.open(folder.resolve("none.asc"), ReadOptions.NONE), "none.asc", "no such file");
    }

    @Test
    void limitsAreCheckedBeforeAllocating() {
        assertRefused(() -> read(GRID.replace("ncols 3", "ncols 1000000000")), "1,000,000,000 x 2", "limit");
        assertRefused(() -> read(GRID.replace("ncols 3\nnrows 2", "ncols 16000\nnrows 16000")), "too short");
        assertRefused(() -> read(GRID.replace("size 10", "size 200000")), "cells would be");
    }

    @Test
    void aFileCutAtAnyLengthIsRefused() {
        for (int length = 0; length < GRID.length() - 1; length++) {
            String cut = GRID.substring(0, length);
            assertRefused(() -> read(cut), "land.asc");
        }
    }

    @Test
    void aDamagedFileIsReadOrRefusedButNeverCrashes() throws IOException {
        Random random = new Random(2);
        int refused = 0;
        for (int trial = 0; trial < 1_000; trial++) {
            try {
                assertTrue(read(Damage.to(GRID, random)).heightmap().columns() >= 2);
            } catch (BadFileException e) {
                refused++;
            }
        }
        assertTrue(refused > 100 && refused < 990, "refused " + refused);
    }

    @Test
    void numbersAreReadExactlyAsJavaReadsThem() {
        Random random = new Random(3);
        for (int i = 0; i < 50_000; i++) {
            double size = Math.pow(10, random.nextInt(-3, 12));
            String text = String.format(Locale.ROOT, "%." + random.nextInt(12) + "f", random.nextGaussian() * size);
            assertEquals(Double.parseDouble(text), Decimals.parse(text.toCharArray(), 0, text.length(), '.'), text);
        }
        for (String text : List.of("", "-", ".", "1.2.3", "1e", "0x10", "12f", "Infinity", "1-2")) {
            assertEquals(Double.NaN, Decimals.parse(text.toCharArray(), 0, text.length(), '.'), text);
        }
    }
}
