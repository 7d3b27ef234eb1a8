package flywood.world;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The trees of one census or step of a series. A world that is no series has one, with no label. */
final class Year {
    final String label;
    /** Null where there is no tree. */
    final @Nullable Cell[] cells;

    /** By the model that they are drawn with. */
    final int[] treesByModel = new int[TreeRow.MAX_MODELS];
    /** By the model that they had while they stood, or have still. */
    final int[] keptByModel = new int[TreeRow.MAX_MODELS];

    int treeCount;
    /** No tree is taller. Unlike a cell's, this bound and the next stay when trees go. */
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

    /** Call {@link #settle} after the last removal from a cell. */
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

    /** Makes an empty cell just large enough. */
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

    /** A twin that shares every cell. From now on, each of the two copies a cell before it writes to it. */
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
