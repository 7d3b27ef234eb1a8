package flywood.world;

import java.util.function.Consumer;

/**
 * Records the changes to a world's trees and ground while it is open. Once closed, it can undo and redo them exactly.
 * Journals must be undone newest first, and redone oldest first.
 */
public final class Journal implements AutoCloseable {
    private final Trees trees;
    private final Ground ground;
    private final RowLog rows;
    private final SampleLog samples;
    private boolean undone;

    Journal(Trees trees, Ground ground) {
        this.trees = trees;
        this.ground = ground;
        requireNoneOpen();
        rows = new RowLog(trees);
        samples = new SampleLog(ground);
        trees.log = rows;
        ground.log = samples;
    }

    @Override
    public void close() {
        if (trees.log == rows) {
            trees.log = null;
            ground.log = null;
            rows.trim();
            samples.trim();
        }
    }

    /** Undoes the changes. If any trees changed, this also shows their year. */
    public void undo() {
        play(false);
    }

    public void redo() {
        play(true);
    }

    private void play(boolean forwards) {
        requireNoneOpen();
        if (undone != forwards) {
            throw new IllegalStateException("this change is " + (undone ? "undone" : "done") + " already");
        }
        undone = !forwards;
        if (rows.sizeBytes() > 0 && trees.shown != rows.year) {
            trees.show(rows.year);
        }
        rows.play(forwards);
        samples.swap();
    }

    /** Reports each tree of the year shown that was removed or added. A changed tree is reported as both. */
    public void forEachTree(Consumer<Tree> went, Consumer<Tree> came) {
        if (trees.shown == rows.year) {
            rows.forEach(went, came);
        }
    }

    /**
     * Returns the memory used: 40 bytes for each tree added or removed, and 9 for each ground sample. It is 0 if
     * nothing changed.
     */
    public long sizeBytes() {
        return rows.sizeBytes() + samples.sizeBytes();
    }

    private void requireNoneOpen() {
        if (trees.log != null) {
            throw new IllegalStateException("a journal of this world is still open");
        }
    }
}
