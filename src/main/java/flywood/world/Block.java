package flywood.world;

/** A rectangle on a grid of cells, or of height samples and their tiles. It includes its last column and row. */
public record Block(int firstColumn, int firstRow, int lastColumn, int lastRow) {
    /** Returns this block with a margin on every side. The result may extend beyond the grid. */
    public Block grown(int margin) {
        return new Block(firstColumn - margin, firstRow - margin, lastColumn + margin, lastRow + margin);
    }

    /** Returns the part of this block that lies on a grid of the given size. */
    public Block within(int columns, int rows) {
        return new Block(
                Math.max(firstColumn, 0),
                Math.max(firstRow, 0),
                Math.min(lastColumn, columns - 1),
                Math.min(lastRow, rows - 1));
    }

    /** Returns the block that covers the same place on a grid whose squares are {@code factor} times as wide. */
    public Block coarser(int factor) {
        return new Block(
                Math.floorDiv(firstColumn, factor),
                Math.floorDiv(firstRow, factor),
                Math.floorDiv(lastColumn, factor),
                Math.floorDiv(lastRow, factor));
    }

    /** Returns whether a square is in the block. The first and last columns and rows count as inside. */
    public boolean contains(int column, int row) {
        return column >= firstColumn && column <= lastColumn && row >= firstRow && row <= lastRow;
    }

    /** Returns the smallest block that holds this and another. */
    public Block with(Block other) {
        return new Block(
                Math.min(firstColumn, other.firstColumn),
                Math.min(firstRow, other.firstRow),
                Math.max(lastColumn, other.lastColumn),
                Math.max(lastRow, other.lastRow));
    }

    /** Returns the number of columns, counting both the first and the last. */
    public int columns() {
        return lastColumn - firstColumn + 1;
    }

    /** Returns the number of rows, counting both the first and the last. */
    public int rows() {
        return lastRow - firstRow + 1;
    }
}
