package flywood.world;

import org.jspecify.annotations.Nullable;

/** The trees of one census or step of a series. A world that is no series has one, with no label. */
final class Year {
    final String label;
    final @Nullable Cell[] cells;
    final int[] treesByModel = new int[TreeRow.MAX_MODELS];
    int treeCount;

    Year(String label, int cellCount) {
        this.label = label;
        cells = new Cell[cellCount];
    }
}
