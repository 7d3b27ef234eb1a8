package flywood.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The trees of one square of the map, as packed {@link TreeRow}s. It is the unit of culling and of change. */
public final class Cell {
    public static final int SIZE_METERS = 64;

    private int[] rows = new int[8 * TreeRow.WORDS];
    /** The side table: one more than each tree's record number. A cell with no imported tree has none. */
    private int @Nullable [] records;

    private int count;
    private float tallestMeters;
    private float reachMeters;

    Cell() {}

    void add(Tree tree, int model, double cornerX, double cornerY) {
        int at = count * TreeRow.WORDS;
        if (at == rows.length) {
            rows = Arrays.copyOf(rows, (count + count / 4 + 8) * TreeRow.WORDS);
        }
        TreeRow.write(tree, model, cornerX, cornerY, rows, at);
        if (tree.recordNumber() != Tree.NO_RECORD) {
            if (records == null || records.length <= count) {
                records = Arrays.copyOf(records == null ? new int[0] : records, rows.length / TreeRow.WORDS);
            }
            records[count] = tree.recordNumber() + 1;
        }
        count++;
        tallestMeters = Math.max(tallestMeters, TreeRow.heightMeters(rows, at));
        reachMeters = Math.max(reachMeters, TreeRow.reachMeters(rows, at));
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

    /** The {@link Tree#recordNumber()} of the tree at an index. */
    public int recordNumber(int tree) {
        return records == null || tree >= records.length ? Tree.NO_RECORD : records[tree] - 1;
    }
}
