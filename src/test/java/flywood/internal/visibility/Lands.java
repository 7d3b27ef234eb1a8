package flywood.internal.visibility;

import flywood.world.Camera;
import flywood.world.Heightmap;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;

/** Small pieces of land, and ways to look at them. */
public final class Lands {
    private Lands() {}

    /** A square about the origin, with a height for each x and y. */
    public static Heightmap shaped(int sideMeters, int cellMeters, DoubleBinaryOperator height) {
        int side = sideMeters / cellMeters + 1;
        double corner = -sideMeters / 2.0;
        return new Heightmap(
                side,
                corner,
                corner,
                cellMeters,
                cellMeters,
                heights(
                        side,
                        side,
                        (column, row) ->
                                height.applyAsDouble(corner + column * cellMeters, corner + row * cellMeters)));
    }

    public static Heightmap level(int sideMeters) {
        return shaped(sideMeters, 16, (x, y) -> 0);
    }

    /** Waves of many lengths and directions, with slopes of up to about 45 degrees. It starts at the origin. */
    public static Heightmap hills(long seed, int columns, int rows, double cellWidthMeters, double cellDepthMeters) {
        double[] chances = new Random(seed).doubles(16, 0, 2 * Math.PI).toArray();
        return new Heightmap(columns, 0, 0, cellWidthMeters, cellDepthMeters, heights(columns, rows, (column, row) -> {
            double height = 0;
            for (int wave = 0; wave < 8; wave++) {
                double meters = 120 * Math.pow(0.6, wave);
                double along = column * cellWidthMeters * Math.cos(chances[wave])
                        + row * cellDepthMeters * Math.sin(chances[wave]);
                height += 0.2 * meters * Math.sin(along / meters + chances[8 + wave]);
            }
            return height;
        }));
    }

    private static float[] heights(int columns, int rows, DoubleBinaryOperator ofSample) {
        float[] heights = new float[columns * rows];
        for (int i = 0; i < heights.length; i++) {
            int row = i / columns;
            heights[i] = (float) ofSample.applyAsDouble(i % columns, row);
        }
        return heights;
    }

    /** Anywhere from the ground to high above it, on the land or beside it, roughly facing its middle. */
    public static Camera anyCamera(Random random, Heightmap land) {
        double x = land.west() + random.nextDouble(-0.15, 1.15) * (land.east() - land.west());
        double y = land.south() + random.nextDouble(-0.15, 1.15) * (land.north() - land.south());
        double inward =
                Math.toDegrees(Math.atan2(land.west() + land.east() - 2 * x, land.south() + land.north() - 2 * y));
        double above = 0.5 * Math.pow(800, random.nextDouble() * random.nextDouble());
        return new Camera(
                x,
                y,
                land.heightAt(x, y) + above,
                inward + random.nextDouble(-70, 70),
                random.nextInt(8) == 0 ? -90 : random.nextDouble(-30, 15),
                random.nextDouble(5, 100));
    }

    /** Looks at a point from a distance. */
    public static Camera lookingAt(
            double x, double y, double z, double heading, double pitch, double meters, double fov) {
        return new Camera(x, y, z, heading, pitch, fov).advanced(-meters);
    }
}
