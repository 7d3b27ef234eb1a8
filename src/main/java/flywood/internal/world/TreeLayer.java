package flywood.internal.world;

import static java.util.Objects.requireNonNull;

import flywood.world.TreeModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The trees of one year, which is one census or step of a series. A world that is not a series has a single layer with
 * no label.
 */
public final class TreeLayer {
    public final String label;
    /** The cells by number. A cell with no trees is null. */
    final @Nullable Cell[] cells;

    /** The number of trees that are drawn with each model. */
    public final int[] treesByModel = new int[TreeRow.MAX_MODELS];
    /** The number of trees with each model, counting a felled tree under the model that it had while it stood. */
    final int[] storedByModel = new int[TreeRow.MAX_MODELS];

    public int treeCount;
    /**
     * An upper bound on the trees' height. Unlike a cell's bounds, this one and the next do not shrink when trees are
     * removed.
     */
    float tallestMeters;

    float reachMeters;
    private int generation;

    TreeLayer(String label, int cellCount) {
        this(label, new Cell[cellCount]);
    }

    private TreeLayer(String label, @Nullable Cell[] cells) {
        this.label = label;
        this.cells = cells;
    }

    void insert(int cell, int index, int[] from, int at, int recordNumber, int speciesRecord, List<TreeModel> models) {
        Cell into = writable(cell);
        into.insert(index, from, at, recordNumber, speciesRecord, models);
        treesByModel[TreeRow.drawnModel(from, at)]++;
        storedByModel[TreeRow.model(from, at)]++;
        treeCount++;
        tallestMeters = Math.max(tallestMeters, into.tallestMeters());
        reachMeters = Math.max(reachMeters, into.reachMeters());
    }

    /** Removes a tree. Call {@link #finishChange} after the last removal from a cell. */
    void remove(int cell, int index) {
        Cell from = writable(cell);
        treesByModel[TreeRow.model(from.rows(), index * TreeRow.WORDS)]--;
        storedByModel[TreeRow.standingModel(from.rows(), index * TreeRow.WORDS)]--;
        treeCount--;
        from.remove(index);
    }

    void finishChange(int cell) {
        Cell changed = cells[cell];
        if (changed != null && changed.count() == 0) {
            cells[cell] = null;
        } else if (changed != null) {
            changed.updateBounds();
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

    public void trim() {
        for (Cell cell : cells) {
            if (cell != null && cell.generation == generation) {
                cell.trim();
            }
        }
    }

    /**
     * Returns a copy that shares every cell. From now on, each of the two layers copies a cell before writing to it.
     */
    TreeLayer copyOnWrite() {
        TreeLayer copy = new TreeLayer(label, cells.clone());
        copy.generation = ++generation;
        System.arraycopy(treesByModel, 0, copy.treesByModel, 0, treesByModel.length);
        System.arraycopy(storedByModel, 0, copy.storedByModel, 0, storedByModel.length);
        copy.treeCount = treeCount;
        copy.tallestMeters = tallestMeters;
        copy.reachMeters = reachMeters;
        return copy;
    }

    private Cell writable(int index) {
        Cell cell = cells[index];
        if (cell == null || cell.generation != generation) {
            cell = cell == null ? new Cell(generation, 8) : cell.copy(generation);
            cell.updateBounds();
            cells[index] = cell;
        }
        return cell;
    }
}
