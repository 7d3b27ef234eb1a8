package flywood.world;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A world's trees as they are stored, for loops that cannot afford a {@link Tree} each: the grid of {@link Cell}s of the
 * year that is shown. A cell is null where there are no trees or no grid. Ask for it again after any change.
 */
public final class Cells {
    private final Trees trees;
    private final CellGrid grid;

    Cells(Trees trees) {
        this.trees = trees;
        grid = trees.grid;
    }

    public @Nullable Cell get(int column, int row) {
        return column < 0 || row < 0 || column >= grid.columns() || row >= grid.rows()
                ? null
                : get(row * grid.columns() + column);
    }

    /** Takes a number below {@link #size()}. Cells are numbered row by row from the south-west. */
    public @Nullable Cell get(int number) {
        return trees.shown.cells[number];
    }

    /** The cell at a map position. */
    public @Nullable Cell at(double x, double y) {
        return get(columnAt(x), rowAt(y));
    }

    public int size() {
        return grid.columns() * grid.rows();
    }

    public int columns() {
        return grid.columns();
    }

    public int rows() {
        return grid.rows();
    }

    public int columnAt(double x) {
        return grid.columnAt(x);
    }

    public int rowAt(double y) {
        return grid.rowAt(y);
    }

    /** The map x where a column starts. */
    public double west(int column) {
        return grid.westOf(column);
    }

    /** The map y where a row starts. */
    public double south(int row) {
        return grid.southOf(row);
    }

    List<Year> years() {
        return trees.years;
    }

    /** Plants the first {@code count} of some kept {@link TreeRow}s, whose models the world must have already. */
    public void addRows(int number, int[] rows, int[] recordNumbers, int[] speciesRecords, int count) {
        trees.addRows(Objects.checkIndex(number, size()), rows, recordNumbers, speciesRecords, count);
    }
}
