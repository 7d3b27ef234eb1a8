package flywood.internal.grow;

import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.World;
import java.util.BitSet;

/**
 * Turns the grass under trees to forest floor. Most tiles lie under several trees, so they are first collected in a bit
 * set, which fits the processor's cache, and then each is changed once.
 */
public final class Litter {
    private final World world;
    private final Heightmap land;
    private final BitSet covered = new BitSet();

    public Litter(World world) {
        this.world = world;
        land = world.heightmap();
    }

    /** Marks the tiles within a circle as covered with litter. */
    public void mark(double x, double y, double radiusMeters) {
        int lastRow = land.rowAt(y + radiusMeters);
        int firstColumn = land.columnAt(x - radiusMeters);
        int lastColumn = land.columnAt(x + radiusMeters);
        for (int row = land.rowAt(y - radiusMeters); row <= lastRow && radiusMeters > 0; row++) {
            double north = land.yOf(row) - y;
            int first = firstColumn;
            int last = lastColumn;
            while (first <= last && !isWithin(land.xOf(first) - x, north, radiusMeters)) {
                first++;
            }
            while (first < last && !isWithin(land.xOf(last) - x, north, radiusMeters)) {
                last--;
            }
            covered.set(row * land.columns() + first, row * land.columns() + last + 1);
        }
    }

    private static boolean isWithin(double east, double north, double radiusMeters) {
        return east * east + north * north < radiusMeters * radiusMeters;
    }

    /** Turns the marked soil to litter. Water, rock and gravel stay bare. */
    public void apply() {
        for (int at = covered.nextSetBit(0); at >= 0; at = covered.nextSetBit(at + 1)) {
            cover(at % land.columns(), at / land.columns());
        }
        covered.clear();
    }

    private void cover(int column, int row) {
        if (Habitat.isSoil(world.getTile(column, row))) {
            world.setTile(column, row, Terrain.LITTER);
        }
    }
}
