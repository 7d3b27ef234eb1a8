package flywood.grow;

import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.World;

/** Turns the grass under trees to forest floor. */
public final class Litter {
    private Litter() {}

    /** Covers the soil within a circle. Water, rock and gravel stay bare. */
    public static void shed(World world, double x, double y, double radiusMeters) {
        Heightmap land = world.heightmap();
        int lastRow = land.rowAt(y + radiusMeters);
        int firstColumn = land.columnAt(x - radiusMeters);
        int lastColumn = land.columnAt(x + radiusMeters);
        for (int row = land.rowAt(y - radiusMeters); row <= lastRow && radiusMeters > 0; row++) {
            double north = land.yOf(row) - y;
            for (int column = firstColumn; column <= lastColumn; column++) {
                double east = land.xOf(column) - x;
                if (east * east + north * north < radiusMeters * radiusMeters) {
                    Terrain tile = world.getTile(column, row);
                    if (tile != Terrain.LITTER && Habitat.isSoil(tile)) {
                        world.setTile(column, row, Terrain.LITTER);
                    }
                }
            }
        }
    }
}
