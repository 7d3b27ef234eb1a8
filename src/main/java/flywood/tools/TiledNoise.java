package flywood.tools;

import flywood.internal.grow.Noise;

/** Noise for textures. Each function takes a point in the unit square, and repeats outside it. */
final class TiledNoise {
    /**
     * One sample of cellular noise.
     *
     * @param nearest the distance to the nearest feature point, in cells
     * @param second the distance to the next nearest; the two are equal on the border between cells
     * @param id a hash that is the same throughout one cell
     */
    record Cellular(float nearest, float second, int id) {}

    private TiledNoise() {}

    /** Returns repeating {@link Noise#gradient} noise with {@code cellsU} by {@code cellsV} features in the unit square. */
    static float tiled(long seed, double u, double v, int cellsU, int cellsV) {
        return Noise.gradient(seed, u * cellsU, v * cellsV, cellsU, cellsV);
    }

    /** Returns octaves of {@link #tiled} noise, from -1 to 1 and mostly within 0.5 of 0. */
    static float tiledFbm(long seed, double u, double v, int cellsU, int cellsV, int octaves) {
        float sum = 0;
        for (int octave = 0; octave < octaves; octave++) {
            double shift = 0.137 * octave;
            sum += 0.6f
                    / (1 << octave)
                    * tiled(seed + octave, u + shift, v + shift, cellsU << octave, cellsV << octave);
        }
        return Noise.clamp(sum, -1, 1);
    }

    /** Returns cellular noise (Worley 1996) with {@code cellsU} by {@code cellsV} cells in the unit square. */
    static Cellular tiledCellular(long seed, double u, double v, int cellsU, int cellsV) {
        double x = u * cellsU;
        double y = v * cellsV;
        double nearest = Double.POSITIVE_INFINITY;
        double second = nearest;
        int id = 0;
        for (int row = Noise.floor(y) - 1; row <= Noise.floor(y) + 1; row++) {
            for (int column = Noise.floor(x) - 1; column <= Noise.floor(x) + 1; column++) {
                int hash = Noise.hash(seed, Math.floorMod(column, cellsU), Math.floorMod(row, cellsV));
                double dx = column + Noise.unit(hash << 16) - x;
                double dy = row + Noise.unit(hash) - y;
                double squared = dx * dx + dy * dy;
                second = Math.min(second, Math.max(nearest, squared));
                if (squared < nearest) {
                    nearest = squared;
                    id = hash;
                }
            }
        }
        return new Cellular((float) Math.sqrt(nearest), (float) Math.sqrt(second), Noise.hash(seed, id, 1));
    }
}
