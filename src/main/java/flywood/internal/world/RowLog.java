package flywood.internal.world;

import flywood.world.Tree;
import java.util.Arrays;
import java.util.function.Consumer;

/**
 * Logs the rows that were added to and removed from one layer, with their indices, so that undoing also restores their
 * order.
 */
final class RowLog {
    /** The offset of the cell number in an entry. For a removed row it holds the bitwise complement of the number. */
    private static final int CELL = 0;

    private static final int INDEX = 1;
    private static final int RECORD = 2;
    private static final int SPECIES_RECORD = 3;
    private static final int ROW = 4;
    private static final int ENTRY_WORDS = ROW + TreeRow.WORDS;

    final TreeLayer layer;
    private final TreeStore trees;
    private int[] entries = new int[0];
    private int end;

    RowLog(TreeStore trees) {
        this.trees = trees;
        layer = trees.shown;
    }

    void record(
            TreeLayer changing,
            boolean added,
            int cell,
            int index,
            int[] rows,
            int at,
            int recordNumber,
            int speciesRecord) {
        if (changing != layer) {
            throw new IllegalStateException("a journal follows one year: close it before changing another");
        }
        if (end == entries.length) {
            entries = Arrays.copyOf(entries, (end / ENTRY_WORDS * 3 / 2 + 16) * ENTRY_WORDS);
        }
        entries[end + CELL] = added ? cell : ~cell;
        entries[end + INDEX] = index;
        entries[end + RECORD] = recordNumber;
        entries[end + SPECIES_RECORD] = speciesRecord;
        System.arraycopy(rows, at, entries, end + ROW, TreeRow.WORDS);
        end += ENTRY_WORDS;
    }

    void trim() {
        entries = Arrays.copyOf(entries, end);
    }

    /** Redoes every change, or undoes them all if {@code forwards} is false. */
    void replay(boolean forwards) {
        int step = forwards ? ENTRY_WORDS : -ENTRY_WORDS;
        for (int at = forwards ? 0 : end + step; at >= 0 && at < end; at += step) {
            int cell = cell(at);
            if (added(at) == forwards) {
                layer.insert(
                        cell,
                        entries[at + INDEX],
                        entries,
                        at + ROW,
                        entries[at + RECORD],
                        entries[at + SPECIES_RECORD],
                        trees.models.list());
            } else {
                layer.remove(cell, entries[at + INDEX]);
            }
            if (at + step < 0 || at + step == end || cell(at + step) != cell) {
                trees.finishChange(layer, cell);
            }
        }
    }

    void forEach(Consumer<Tree> removed, Consumer<Tree> added) {
        for (int at = 0; at < end; at += ENTRY_WORDS) {
            (added(at) ? added : removed)
                    .accept(trees.unpack(
                            cell(at), entries, at + ROW, entries[at + RECORD], entries[at + SPECIES_RECORD]));
        }
    }

    long sizeBytes() {
        return (long) end * Integer.BYTES;
    }

    private boolean added(int at) {
        return entries[at + CELL] >= 0;
    }

    private int cell(int at) {
        return added(at) ? entries[at + CELL] : ~entries[at + CELL];
    }
}
