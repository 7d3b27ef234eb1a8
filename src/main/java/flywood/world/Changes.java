package flywood.world;

import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Where a grid has changed: a dirty flag that any number of readers can share. Each keeps the {@link #revision()} that
 * it has caught up with, and asks what happened since. Only the latest changes are remembered.
 */
public final class Changes {
    private static final int REMEMBERED = 4096;

    private final Block whole;
    private final int[] corners = new int[4 * REMEMBERED];
    private long revision;
    private long forgottenBefore;
    /** While no reader has caught up with the last mark, the same again adds nothing and would only crowd out others. */
    private boolean lastIsUnread;

    Changes(int columns, int rows) {
        whole = new Block(0, 0, columns - 1, rows - 1);
    }

    void mark(int firstColumn, int firstRow, int lastColumn, int lastRow) {
        int last = 4 * (int) ((revision + REMEMBERED - 1) % REMEMBERED);
        if (lastIsUnread
                && corners[last] == firstColumn
                && corners[last + 1] == firstRow
                && corners[last + 2] == lastColumn
                && corners[last + 3] == lastRow) {
            return;
        }
        lastIsUnread = true;
        int at = 4 * (int) (revision++ % REMEMBERED);
        corners[at] = firstColumn;
        corners[at + 1] = firstRow;
        corners[at + 2] = lastColumn;
        corners[at + 3] = lastRow;
    }

    void markAll() {
        forgottenBefore = ++revision;
        lastIsUnread = false;
    }

    /** Rises with every change. */
    public long revision() {
        lastIsUnread = false;
        return revision;
    }

    /** Blocks that cover every change after a revision: the whole grid, if that was too long ago. */
    public Set<Block> since(long earlier) {
        if (earlier < Math.max(forgottenBefore, revision - REMEMBERED)) {
            return Set.of(whole);
        }
        Set<Block> blocks = new LinkedHashSet<>();
        for (long change = earlier; change < revision; change++) {
            int at = 4 * (int) (change % REMEMBERED);
            blocks.add(new Block(corners[at], corners[at + 1], corners[at + 2], corners[at + 3]));
        }
        return blocks;
    }
}
