package flywood.internal.grow;

import flywood.world.Heightmap;
import flywood.world.Terrain;
import java.util.stream.IntStream;

/** Chooses the kinds of ground for a heightmap that came without any. */
public final class Tiles {
    /** The rise over run of 37 degrees, which is about the steepest slope that soil stays on. */
    private static final float HILL_SLOPE = 0.75f;
    /** The rise over run of 48 degrees. */
    private static final float ROCK_SLOPE = 1.1f;

    private Tiles() {}

    /**
     * Returns a {@link Terrain#index()} for each sample, chosen by slope alone. It never chooses water, because slope
     * cannot distinguish a lake from a field.
     */
    public static byte[] classify(Heightmap land) {
        byte[] tiles = new byte[land.columns() * land.rows()];
        IntStream.range(0, land.rows()).parallel().forEach(row -> {
            for (int column = 0; column < land.columns(); column++) {
                tiles[row * land.columns() + column] =
                        (byte) bySlope(slope(land, column, row)).index();
            }
        });
        return tiles;
    }

    static Terrain bySlope(float slope) {
        return slope > ROCK_SLOPE ? Terrain.ROCK : slope > HILL_SLOPE ? Terrain.HILL : Terrain.GRASS;
    }

    /** Returns the steepest rise over run around a sample. */
    static float slope(Heightmap land, int column, int row) {
        float east = land.slopeEast(column, row);
        float north = land.slopeNorth(column, row);
        return (float) Math.sqrt(east * east + north * north);
    }
}
