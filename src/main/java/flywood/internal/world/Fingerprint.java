package flywood.internal.world;

import flywood.world.World;
import java.nio.FloatBuffer;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;

/**
 * A hash that distinguishes a world from an edited copy of it. It ignores the order of rows and models, the light and
 * the viewpoints.
 */
public final class Fingerprint {
    private Fingerprint() {}

    /**
     * Returns sixteen hexadecimal digits that depend on the ground, the trees of every year, and which year is shown.
     */
    public static String of(World world) {
        CRC32 tiles = new CRC32();
        tiles.update(world.tiles());
        long hash = Hash.of(tiles.getValue(), world.shownYear(), 0);
        FloatBuffer heights = world.heightmap().samples();
        for (int sample = 0; sample < heights.limit(); sample++) {
            hash += Hash.of(0, sample, Float.floatToIntBits(heights.get(sample)));
        }
        int[] species = world.models().stream()
                .mapToInt(model -> model.species().hashCode())
                .toArray();
        List<TreeLayer> years = WorldState.of(world).trees.layers;
        for (int year = 0; year < years.size(); year++) {
            for (int number = 0; number < Cells.of(world).size(); number++) {
                Cell cell = years.get(year).cells[number];
                hash += cell == null ? 0 : ofTrees(cell, Hash.of(1, year, number), species);
            }
        }
        return HexFormat.of().toHexDigits(hash);
    }

    /** Hashes each tree's position, sizes, rotation and species, and whether it is felled. */
    private static long ofTrees(Cell cell, long seed, int[] species) {
        int[] rows = cell.rows();
        long sum = 0;
        for (int tree = 0, at = 0; tree < cell.count(); tree++, at += TreeRow.WORDS) {
            long hash = Hash.of(seed, rows[at], rows[at + 1]);
            hash = Hash.of(hash, rows[at + 2], Float.floatToIntBits(TreeRow.rotationDegrees(rows, at)));
            // A felled tree's row has the model of its stump.
            sum += Hash.of(hash, species[TreeRow.model(rows, at)], cell.speciesRecord(tree));
        }
        return sum;
    }
}
