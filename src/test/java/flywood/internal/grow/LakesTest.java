package flywood.internal.grow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import flywood.internal.world.SmallModels;
import flywood.world.Heightmap;
import flywood.world.Tree;
import flywood.world.World;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.junit.jupiter.api.Test;

class LakesTest {
    /** 1 km square, with heights in whole metres by the distance from its middle. */
    private static World land(DoubleUnaryOperator heightAt) {
        float[] heights = new float[101 * 101];
        for (int i = 0; i < heights.length; i++) {
            int row = i / 101;
            heights[i] = Math.round(heightAt.applyAsDouble(10 * Math.hypot(i % 101 - 50, row - 50)));
        }
        return new World(new Heightmap(101, -500, -500, 10, 10, heights));
    }

    private static World basin() {
        return land(meters -> meters < 150 ? 200 : 203 + meters / 50);
    }

    @Test
    void aLevelBasinWithBanksIsALake() {
        World world = basin();
        Lakes.flood(world, Lakes.find(world, new BitSet()));
        assertEquals(
                List.of(true, false),
                List.of(world.tileAt(140, 0).isWater(), world.tileAt(160, 0).isWater()));
    }

    @Test
    void terracesPlateausAndPlainsAreNot() {
        assertEquals(new BitSet(), Lakes.find(land(meters -> 200 + meters / 150), new BitSet()));
        assertEquals(new BitSet(), Lakes.find(land(meters -> meters < 150 ? 200 : 190 - meters / 50), new BitSet()));
        assertEquals(new BitSet(), Lakes.find(land(meters -> meters > 100 ? 200 : 250 - meters / 5), new BitSet()));
        assertEquals(new BitSet(), Lakes.find(land(meters -> 0), new BitSet()));
    }

    @Test
    void norIsWhatHasTreesOrWasMadeUp() {
        World wooded = basin();
        for (int x = -50; x <= 50; x += 20) {
            wooded.add(Tree.of(SmallModels.triangle("a"), x, 0, 10, 0));
        }
        assertEquals(new BitSet(), Lakes.find(wooded, new BitSet()));
        BitSet mostOfIt = new BitSet();
        mostOfIt.set(38 * 101, 101 * 101);
        assertEquals(new BitSet(), Lakes.find(basin(), mostOfIt));
    }
}
