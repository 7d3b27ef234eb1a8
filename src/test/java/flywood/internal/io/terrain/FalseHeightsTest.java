package flywood.internal.io.terrain;

import static flywood.internal.io.Refusals.assertNoted;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.Fixtures;
import flywood.io.ReadOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Padding, pits and spikes are dropped, and the real land that resembles them is not. */
class FalseHeightsTest {
    @TempDir
    Path folder;

    /** 60 x 60 cells of 10 m. */
    private Land read(DoubleBinaryOperator heightAt) throws IOException {
        return Terrains.read(new Tiff(60, 60, heightAt).at(5e5, 5e6, 10, 10).write(folder.resolve("land.tif")));
    }

    private static void assertRange(double low, double high, Land land) {
        assertEquals(low, land.facts().minMeters(), 0.06);
        assertEquals(high, land.facts().maxMeters(), 0.06);
        assertTrue(land.heightmap().minMeters() > low - 0.06 && land.heightmap().maxMeters() < high + 0.06);
    }

    private void assertUntouched(DoubleBinaryOperator heightAt) throws IOException {
        assertEquals(0, read(heightAt).facts().voids());
    }

    @Test
    void aBorderOfZerosIsNoDataEvenWhenAveraged() {
        Path file = Fixtures.file("terrain/zero-border.tif");
        Land land = Terrains.read(file);
        assertRange(2744.9, 2803.9, land);
        assertNoted(land.notes().warnings(), "154 cells of exactly 0", "no-data");
        assertRange(2744.9, 2803.9, Terrains.read(file, ReadOptions.NONE.withMaxCells(300)));
    }

    @Test
    void lowLandIsToldFromItsPaddingByShape() throws IOException {
        assertRange(5, 62, read((x, y) -> x < 3 || y < 2 ? 0 : 3 + y));
        assertRange(40, 40, read((x, y) -> x > 57 ? 0 : 40));
        assertRange(40, 40, read((x, y) -> Math.abs(x - 29.5) + Math.abs(y - 29.5) > 35 ? 0 : 40));
        assertRange(-400, -400, read((x, y) -> Math.hypot(x - 30, y - 30) > 20 ? 0 : -400));
    }

    @Test
    void theSeaStaysEvenUnderCliffs() throws IOException {
        assertUntouched((x, y) -> Math.max(0, 8 * (x - 20)));
        assertUntouched((x, y) -> Math.max(0, 900 - 30 * Math.hypot(x - 29.5, y - 29.5)));
        assertUntouched((x, y) -> x < 20 ? 0 : 2 + 10 * y);
        assertUntouched((x, y) -> Math.hypot(x - 30, y - 30) > 20 ? 0 : 120);
        Land wall = read((x, y) -> x < 20 ? 0 : 120);
        assertRange(0, 120, wall);
        assertNoted(wall.notes().warnings(), "foot of a cliff", "-a_nodata 0");
    }

    @Test
    void pitsAndSpikesAreDroppedAloneOrInClumps() throws IOException {
        Land land = Terrains.read(Fixtures.file("terrain/stray-pits.tif"));
        assertRange(27.5, 223.2, land);
        assertNoted(land.notes().warnings(), "2 cells are pits");
        Land clumps =
                read((x, y) -> x < 2 && y == 0 ? -300 * (x + 1) : x > 9 && x < 13 && y > 9 && y < 13 ? 7000 : 50 + x);
        assertRange(50, 109, clumps);
        assertEquals(11, clumps.facts().voids());
        // This one is no lower than the foot of the mountain that it is in.
        assertEquals(
                1,
                read((x, y) -> x == 50 && y == 9 ? 600 : 500 + 15 * x).facts().voids());
    }

    @Test
    void quarriesCliffsCanyonsAndStacksStay() throws IOException {
        for (DoubleBinaryOperator land : List.<DoubleBinaryOperator>of(
                (x, y) -> Math.abs(x - 30) < 2 && Math.abs(y - 30) < 2 ? -60 : 90,
                (x, y) -> Math.abs(x - 30) < 6 && Math.abs(y - 30) < 6 ? 0 : 200,
                (x, y) -> x > 20 + 9 * Math.sin(y / 3) ? 1300 : 400,
                (x, y) -> x == y ? 100 : 700,
                (x, y) -> x == 9 && y == 9 ? 95 : 5)) {
            assertUntouched(land);
        }
    }

    @Test
    void aBroadImpossibleDepthIsDoubted() throws IOException {
        assertNoted(read((x, y) -> x < 20 ? -3000 : 50).notes().warnings(), "down to -3,000 m");
    }
}
