package flywood.world;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The trees of one square of the map, as packed {@link TreeRow}s. It is the unit of culling and of change. */
public final class Cell {
    public static final int SIZE_METERS = 64;

    /** How many snapshots its {@link Year} had given out when it was made. Any later one shares it. */
    final int generation;

    private int[] rows;
    /** The side table: one more than each tree's record number. A cell with no imported tree has none. */
    private int @Nullable [] records;

    private int count;
    private float tallestMeters;
    private float reachMeters;
    private boolean measured = true;

    Cell(int generation, int room) {
        this.generation = generation;
        rows = new int[room * TreeRow.WORDS];
    }

    Cell copy(int generation) {
        Cell copy = new Cell(generation, 0);
        copy.rows = rows.clone();
        copy.records = records == null ? null : records.clone();
        copy.count = count;
        copy.measured = false;
        return copy;
    }

    /** Puts a row at an index, and the row that was there at the end: the exact reverse of {@link #remove}. */
    void insert(int index, int[] from, int at, int recordNumber) {
        if (count * TreeRow.WORDS == rows.length) {
            rows = Arrays.copyOf(rows, (count + count / 4 + 8) * TreeRow.WORDS);
        }
        if (index < count) {
            put(count, rows, index * TreeRow.WORDS, recordNumber(index));
        }
        put(index, from, at, recordNumber);
        count++;
        tallestMeters = Math.max(tallestMeters, TreeRow.heightMeters(from, at));
        reachMeters = Math.max(reachMeters, TreeRow.reachMeters(from, at));
    }

    /** The last row takes its place. */
    void remove(int index) {
        int at = index * TreeRow.WORDS;
        measured &= TreeRow.heightMeters(rows, at) < tallestMeters && TreeRow.reachMeters(rows, at) < reachMeters;
        count--;
        put(index, rows, count * TreeRow.WORDS, recordNumber(count));
    }

    private void put(int index, int[] from, int at, int recordNumber) {
        System.arraycopy(from, at, rows, index * TreeRow.WORDS, TreeRow.WORDS);
        if (recordNumber != recordNumber(index)) {
            if (records == null || records.length <= index) {
                records = Arrays.copyOf(records == null ? new int[0] : records, rows.length / TreeRow.WORDS);
            }
            records[index] = recordNumber + 1;
        }
    }

    /** Makes the bounds tight again. It is apart from {@link #remove}, so that felling many scans the rows once. */
    void measure() {
        if (!measured) {
            tallestMeters = 0;
            reachMeters = 0;
            for (int at = 0; at < count * TreeRow.WORDS; at += TreeRow.WORDS) {
                tallestMeters = Math.max(tallestMeters, TreeRow.heightMeters(rows, at));
                reachMeters = Math.max(reachMeters, TreeRow.reachMeters(rows, at));
            }
            measured = true;
        }
    }

    /** The index of the tree with this row and record, or -1. */
    int indexOf(int[] row, int recordNumber) {
        for (int tree = 0, at = 0; tree < count; tree++, at += TreeRow.WORDS) {
            if (Arrays.equals(rows, at, at + TreeRow.WORDS, row, 0, TreeRow.WORDS)
                    && recordNumber(tree) == recordNumber) {
                return tree;
            }
        }
        return -1;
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
