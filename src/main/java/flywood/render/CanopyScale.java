package flywood.render;

import flywood.visibility.CellTree;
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
 * @param takeOverMeters the canopy stands in for single trees where a pixel is wider than this
 */
record CanopyScale(float texelMeters, float ceilingMeters, float reachMeters, float takeOverMeters) {
    /** The canopy is never drawn so near that a texel of the finest level is more pixels than this. */
    static final float PIXELS_A_TEXEL = 1.5f;

    private static final float TEXELS_ACROSS_A_CROWN = 5.5f;

    /**
     * While neighbours stand more pixels apart than this, impostors cost less than rays through the gaps between them.
     * They are then kept for up to twice the distance, beyond which they would be too small to keep their coverage.
     */
    private static final float PIXELS_APART = 6.5f;

    static CanopyScale of(Crowns crowns, float tallestMeters, float reachMeters) {
        float texel = stepUp(Math.max(0.25f, 0.98f * crowns.typicalMeters() / TEXELS_ACROSS_A_CROWN), 16);
        float sharp = texel / PIXELS_A_TEXEL;
        return new CanopyScale(
                texel,
                stepUp(Math.max(1, tallestMeters), 12),
                stepUp(Math.max(1, reachMeters), 3),
                Math.max(sharp, Math.min(stepUp(crowns.spacingMeters() / PIXELS_APART, 4), 2 * sharp)));
    }

    private static float stepUp(float value, int stepsADoubling) {
        return (float) Math.pow(2, Math.ceil(Math.log(value) / Math.log(2) * stepsADoubling) / stepsADoubling);
    }

    float typicalCrownMeters() {
        return texelMeters * TEXELS_ACROSS_A_CROWN;
    }

    /** Keeps counts and sums of crown spans for each cell, in whole decimetres, which add up the same in any order. */
    static final class Crowns {
        private final World world;
        private final CellTree trees;
        private final long[] squares;
        private final long[] cubes;
        private final int[] counts;
        private long allSquaredCounts;
        private long allSquares;
        private long allCubes;

        Crowns(World world, CellTree trees) {
            this.world = world;
            this.trees = trees;
            squares = new long[world.cells().size()];
            cubes = new long[squares.length];
            counts = new int[squares.length];
            refresh(new Block(0, 0, world.cells().columns() - 1, world.cells().rows() - 1));
        }

        void refresh(Block cells) {
            for (int row = cells.firstRow(); row <= cells.lastRow(); row++) {
                for (int column = cells.firstColumn(); column <= cells.lastColumn(); column++) {
                    Cell cell = world.cells().get(column, row);
                    long square = 0;
                    long cube = 0;
                    for (int at = 0; cell != null && at < cell.count() * TreeRow.WORDS; at += TreeRow.WORDS) {
                        long width = (long) (10 * trees.spans().spanMeters(cell.rows(), at) + 0.5f);
                        square += width * width;
                        cube += width * width * width;
                    }
                    int index = row * world.cells().columns() + column;
                    int count = cell == null ? 0 : cell.count();
                    allSquaredCounts += (long) count * count - (long) counts[index] * counts[index];
                    counts[index] = count;
                    allSquares += square - squares[index];
                    allCubes += cube - cubes[index];
                    squares[index] = square;
                    cubes[index] = cube;
                }
            }
        }

        /** The side of the square that a typical tree has to itself, in its own cell. */
        float spacingMeters() {
            return Cell.SIZE_METERS * (float) Math.sqrt((world.treeCount() + 1.0) / (allSquaredCounts + 1));
        }

        /** The width of the crown that a typical spot of canopy belongs to. */
        float typicalMeters() {
            return allSquares == 0 ? 10 : 0.1f * allCubes / allSquares;
        }
    }
}
