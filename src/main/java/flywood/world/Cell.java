package flywood.world;

import java.util.Arrays;

/** The trees of one square of the map, as packed {@link TreeRow}s. It is the unit of culling and of change. */
public final class Cell {
    public static final int SIZE_METERS = 64;

    private int[] rows = new int[8 * TreeRow.WORDS];
    private int count;
    private float tallestMeters;
    private float reachMeters;
    private long revision;

    Cell() {}

    void add(Tree tree, int model, double cornerX, double cornerY, long worldRevision) {
        int at = count * TreeRow.WORDS;
        if (at == rows.length) {
            rows = Arrays.copyOf(rows, (count + count / 4 + 8) * TreeRow.WORDS);
        }
        TreeRow.write(tree, model, cornerX, cornerY, rows, at);
        count++;
        tallestMeters = Math.max(tallestMeters, TreeRow.heightMeters(rows, at));
        reachMeters = Math.max(reachMeters, TreeRow.reachMeters(rows, at));
        revision = worldRevision;
    }

    void trim() {
        if (rows.length > count * TreeRow.WORDS) {
            rows = Arrays.copyOf(rows, count * TreeRow.WORDS);
        }
    }

    /** The live array, for loops that cannot afford a copy: read its first {@link #count()} rows and write none. */
    public int[] rows() {
        return rows;
    }

    public int count() {
        return count;
    }

    public float tallestMeters() {
        return tallestMeters;
    }

    /** The greatest {@link TreeRow#reachMeters} here. */
    public float reachMeters() {
        return reachMeters;
    }

    /** The {@link World#revision()} at which this cell last changed. */
    public long revision() {
        return revision;
    }
}
