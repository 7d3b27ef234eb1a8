package flywood.world;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.Random;
import org.junit.jupiter.api.Test;

class HeightmapTest {
    @Test
    void aPlaneIsExactAtUtmCoordinates() {
        float[] heights = new float[8 * 5];
        for (int i = 0; i < heights.length; i++) {
            int row = i / 8;
            heights[i] = 100 + 0.5f * 3 * (i % 8) - 0.25f * 7 * row;
        }
        Heightmap land = new Heightmap(8, 581_000, 5_074_000, 3, 7, heights);
        Random random = new Random(1);
        for (int i = 0; i < 2_000; i++) {
            double x = random.nextDouble(21);
            double y = random.nextDouble(28);
            assertEquals(100 + 0.5 * x - 0.25 * y, land.heightAt(581_000 + x, 5_074_000 + y), 1e-4);
        }
        assertEquals(0.5, land.slopeEast(0, 0), 1e-5);
        assertEquals(-0.25, land.slopeNorth(3, 2), 1e-5);
    }

    @Test
    void aSquareFoldsFromSouthWestToNorthEast() {
        Heightmap land = new Heightmap(2, 0, 0, 1, 1, new float[] {0, 8, 4, 0});
        assertEquals(0, land.heightAt(0.5, 0.5));
        assertEquals(4, land.heightAt(0.75, 0.25));
        assertEquals(2, land.heightAt(0.25, 0.75));
    }

    @Test
    void beyondTheEdgeIsTheEdge() {
        Heightmap land = new Heightmap(2, 0, 0, 1, 1, new float[] {1, 2, 3, 4});
        assertEquals(1, land.heightAt(-50, -0.5));
        assertEquals(3, land.heightAt(1e9, 0.5));
        assertEquals(4, land.heightAt(1, 1));
    }

    @Test
    void whatIsNoGridIsRefused() {
        assertThrows(IllegalArgumentException.class, () -> new Heightmap(2, 0, 0, 1, 1, new float[5]));
        assertThrows(IllegalArgumentException.class, () -> new Heightmap(2, 0, 0, 0, 1, new float[4]));
        assertThrows(
                IllegalArgumentException.class, () -> new Heightmap(2, 0, 0, 1, 1, new float[] {0, 0, Float.NaN, 0}));
    }
}
