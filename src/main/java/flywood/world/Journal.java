package flywood.world;

import java.util.function.Consumer;

/**
 * What changed in a world's trees and ground while the journal was open, and no more than that. Once closed, it can
 * take the change back and make it again, exactly. Journals must be undone newest first, and redone oldest first.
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

    /** Takes the change back. If trees changed, their year is shown. */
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

    /** Tells of each tree of the year shown that went or came. One that was changed did both. */
    public void forEachTree(Consumer<Tree> went, Consumer<Tree> came) {
        if (trees.shown == rows.year) {
            rows.forEach(went, came);
        }
    }

    /** 40 for each tree that came or went, and 9 for each sample of ground; 0 if nothing changed. */
    public long sizeBytes() {
        return rows.sizeBytes() + samples.sizeBytes();
    }

    private void requireNoneOpen() {
        if (trees.log != null) {
            throw new IllegalStateException("a journal of this world is still open");
        }
    }
}
