package flywood.world;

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

    final Year year;
    private final Trees trees;
    private int[] entries = new int[0];
    private int end;

    RowLog(Trees trees) {
        this.trees = trees;
        year = trees.shown;
    }

    void note(
            Year changing, boolean came, int cell, int index, int[] rows, int at, int recordNumber, int speciesRecord) {
        if (changing != year) {
            throw new IllegalStateException("a journal follows one year: close it before changing another");
        }
        if (end == entries.length) {
            entries = Arrays.copyOf(entries, (end / ENTRY_WORDS * 3 / 2 + 16) * ENTRY_WORDS);
        }
        entries[end + CELL] = came ? cell : ~cell;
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
    void play(boolean forwards) {
        int step = forwards ? ENTRY_WORDS : -ENTRY_WORDS;
        for (int at = forwards ? 0 : end + step; at >= 0 && at < end; at += step) {
            int cell = cell(at);
            if (came(at) == forwards) {
                year.insert(
                        cell,
                        entries[at + INDEX],
                        entries,
                        at + ROW,
                        entries[at + RECORD],
                        entries[at + SPECIES_RECORD],
                        trees.models.list());
            } else {
                year.remove(cell, entries[at + INDEX]);
            }
            if (at + step < 0 || at + step == end || cell(at + step) != cell) {
                trees.settle(year, cell);
            }
        }
    }

    void forEach(Consumer<Tree> went, Consumer<Tree> came) {
        for (int at = 0; at < end; at += ENTRY_WORDS) {
            (came(at) ? came : went)
                    .accept(trees.unpack(
                            cell(at), entries, at + ROW, entries[at + RECORD], entries[at + SPECIES_RECORD]));
        }
    }

    long sizeBytes() {
        return (long) end * Integer.BYTES;
    }

    private boolean came(int at) {
        return entries[at + CELL] >= 0;
    }

    private int cell(int at) {
        return came(at) ? entries[at + CELL] : ~entries[at + CELL];
    }
}
