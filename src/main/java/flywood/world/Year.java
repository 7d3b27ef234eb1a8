package flywood.world;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The trees of one year, which is one census or step of a series. A world that is not a series has a single layer with
 * no label.
 */
final class Year {
    final String label;
    /** The cells by number. A cell with no trees is null. */
    final @Nullable Cell[] cells;

    /** The number of trees that are drawn with each model. */
    final int[] treesByModel = new int[TreeRow.MAX_MODELS];
    /** The number of trees with each model, counting a felled tree under the model that it had while it stood. */
    final int[] keptByModel = new int[TreeRow.MAX_MODELS];

    int treeCount;
    /**
     * An upper bound on the trees' height. Unlike a cell's bounds, this one and the next do not shrink when trees are
     * removed.
     */
    float tallestMeters;

    float reachMeters;
    private int generation;

    Year(String label, int cellCount) {
        this(label, new Cell[cellCount]);
    }

    private Year(String label, @Nullable Cell[] cells) {
        this.label = label;
        this.cells = cells;
    }

    void insert(int cell, int index, int[] from, int at, int recordNumber, int speciesRecord, List<TreeModel> models) {
        Cell into = writable(cell);
        into.insert(index, from, at, recordNumber, speciesRecord, models);
        treesByModel[TreeRow.drawnModel(from, at)]++;
        keptByModel[TreeRow.model(from, at)]++;
        treeCount++;
        tallestMeters = Math.max(tallestMeters, into.tallestMeters());
        reachMeters = Math.max(reachMeters, into.reachMeters());
    }

    /** Removes a tree. Call {@link #finishChange} after the last removal from a cell. */
    void remove(int cell, int index) {
        Cell from = writable(cell);
        treesByModel[TreeRow.model(from.rows(), index * TreeRow.WORDS)]--;
        keptByModel[TreeRow.keptModel(from.rows(), index * TreeRow.WORDS)]--;
        treeCount--;
        from.remove(index);
    }

    void settle(int cell) {
        Cell settling = cells[cell];
        if (settling != null && settling.count() == 0) {
            cells[cell] = null;
        } else if (settling != null) {
            settling.measure();
        }
    }

    /** Creates a cell with room for exactly this many trees, unless it exists already. */
    void reserve(int cell, int trees) {
        if (cells[cell] == null) {
            cells[cell] = new Cell(generation, trees);
        }
    }

    int count(int cell) {
        Cell trees = cells[cell];
        return trees == null ? 0 : trees.count();
    }

    Cell occupied(int cell) {
        return requireNonNull(cells[cell]);
    }

    void trim() {
        for (Cell cell : cells) {
            if (cell != null && cell.generation == generation) {
                cell.trim();
            }
        }
    }

    /**
     * Returns a copy that shares every cell. From now on, each of the two layers copies a cell before writing to it.
     */
    Year share() {
        Year twin = new Year(label, cells.clone());
        twin.generation = ++generation;
        System.arraycopy(treesByModel, 0, twin.treesByModel, 0, treesByModel.length);
        System.arraycopy(keptByModel, 0, twin.keptByModel, 0, keptByModel.length);
        twin.treeCount = treeCount;
        twin.tallestMeters = tallestMeters;
        twin.reachMeters = reachMeters;
        return twin;
    }

    private Cell writable(int index) {
        Cell cell = cells[index];
        if (cell == null || cell.generation != generation) {
            cell = cell == null ? new Cell(generation, 8) : cell.copy(generation);
            cell.measure();
            cells[index] = cell;
        }
        return cell;
    }
}
