package flywood.render;

import flywood.world.Block;
import flywood.world.Cell;
import flywood.world.TreeRow;
import flywood.world.World;

/**
 * The units of the {@link CanopyMap}. They depend only on the trees as they are, not on the edits that led there, and
 * go in steps, so that few edits change them.
 *
 * @param texelMeters on the finest level
 * @param ceilingMeters no tree is taller
 * @param reachMeters no tree extends further sideways
 */
record CanopyScale(float texelMeters, float ceilingMeters, float reachMeters) {
    private static final float TEXELS_ACROSS_A_CROWN = 5.5f;

    static CanopyScale of(float typicalCrownMeters, float tallestMeters, float reachMeters) {
        return new CanopyScale(
                stepUp(Math.max(0.25f, 0.98f * typicalCrownMeters / TEXELS_ACROSS_A_CROWN), 16),
                stepUp(Math.max(1, tallestMeters), 12),
                stepUp(Math.max(1, reachMeters), 3));
    }

    private static float stepUp(float value, int stepsADoubling) {
        return (float) Math.pow(2, Math.ceil(Math.log(value) / Math.log(2) * stepsADoubling) / stepsADoubling);
    }

    float typicalCrownMeters() {
        return texelMeters * TEXELS_ACROSS_A_CROWN;
    }

    /** Keeps sums of crown widths for each cell, in whole decimetres, which add up the same in any order. */
    static final class Crowns {
        private final World world;
        private final long[] squares;
        private final long[] cubes;
        private long allSquares;
        private long allCubes;

        Crowns(World world) {
            this.world = world;
            squares = new long[world.cells().size()];
            cubes = new long[squares.length];
            refresh(new Block(0, 0, world.cells().columns() - 1, world.cells().rows() - 1));
        }

        void refresh(Block cells) {
            for (int row = cells.firstRow(); row <= cells.lastRow(); row++) {
                for (int column = cells.firstColumn(); column <= cells.lastColumn(); column++) {
                    Cell cell = world.cells().get(column, row);
                    long square = 0;
                    long cube = 0;
                    for (int at = 0; cell != null && at < cell.count() * TreeRow.WORDS; at += TreeRow.WORDS) {
                        long width = (long) (10 * TreeRow.crownWidthMeters(cell.rows(), at) + 0.5f);
                        square += width * width;
                        cube += width * width * width;
                    }
                    int index = row * world.cells().columns() + column;
                    allSquares += square - squares[index];
                    allCubes += cube - cubes[index];
                    squares[index] = square;
                    cubes[index] = cube;
                }
            }
        }

        /** The width of the crown that a typical spot of canopy belongs to. */
        float typicalMeters() {
            return allSquares == 0 ? 10 : 0.1f * allCubes / allSquares;
        }
    }
}
