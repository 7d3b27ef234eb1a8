package flywood.world;

/** A rectangle of a grid, ends included: of cells, or of height samples and their tiles. */
public record Block(int firstColumn, int firstRow, int lastColumn, int lastRow) {
    /** With a margin all round, which may reach off the grid. */
    public Block grown(int margin) {
        return new Block(firstColumn - margin, firstRow - margin, lastColumn + margin, lastRow + margin);
    }

    /** The part that is on a grid of this size. */
    public Block within(int columns, int rows) {
        return new Block(
                Math.max(firstColumn, 0),
                Math.max(firstRow, 0),
                Math.min(lastColumn, columns - 1),
                Math.min(lastRow, rows - 1));
    }

    /** The same place on a grid whose squares are {@code factor} times as wide. */
    public Block coarser(int factor) {
        return new Block(
                Math.floorDiv(firstColumn, factor),
                Math.floorDiv(firstRow, factor),
                Math.floorDiv(lastColumn, factor),
                Math.floorDiv(lastRow, factor));
    }

    /** The first and last columns and rows are inside. */
    public boolean contains(int column, int row) {
        return column >= firstColumn && column <= lastColumn && row >= firstRow && row <= lastRow;
    }

    /** The smallest block that holds this and another. */
    public Block with(Block other) {
        return new Block(
                Math.min(firstColumn, other.firstColumn),
                Math.min(firstRow, other.firstRow),
                Math.max(lastColumn, other.lastColumn),
                Math.max(lastRow, other.lastRow));
    }

    /** How many it spans, both ends included. */
    public int columns() {
        return lastColumn - firstColumn + 1;
    }

    /** How many it spans, both ends included. */
    public int rows() {
        return lastRow - firstRow + 1;
    }
}
