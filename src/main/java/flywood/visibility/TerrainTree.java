package flywood.visibility;

import flywood.world.Block;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.World;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * The land as a quadtree of square patches. A patch of level n has {@link #PATCH_QUADS} quads a side, each 2^n samples
 * wide; below level 0, a patch is a part of one of level 0. This knows every patch's bounds and how far its triangles stray from the true ground.
 */
public final class TerrainTree {
    public static final int PATCH_QUADS = 8;

    private final World world;
    private final Heightmap land;
    private final int columns;
    private final int rows;
    private final Pyramid highs;
    private final Pyramid negatedLows;
    private final Pyramid errors;
    private final Pyramid ownErrors;
    private final Pyramid waters;
    private final Box box = new Box();
    private final Vector3d point = new Vector3d();

    public TerrainTree(World world) {
        this.world = world;
        land = world.heightmap();
        columns = (land.columns() - 2) / PATCH_QUADS + 1;
        rows = (land.rows() - 2) / PATCH_QUADS + 1;
        highs = new Pyramid(columns, rows);
        negatedLows = new Pyramid(columns, rows);
        waters = new Pyramid(columns, rows);
        ownErrors = new Pyramid(columns, rows);
        errors = new Pyramid(columns, rows);
        refresh(new Block(0, 0, land.columns() - 1, land.rows() - 1));
    }

    /** Takes in the heights and tiles of some samples as they are now. */
    public void refresh(Block samples) {
        Block patches = samples.grown(1).coarser(PATCH_QUADS);
        highs.gather(patches, (column, row) -> extreme(column, row, 1));
        negatedLows.gather(patches, (column, row) -> extreme(column, row, -1));
        waters.gather(patches, (column, row) -> touchesWater(column, row) ? 1 : 0);
        for (int i = 1; i <= top(); i++) {
            int level = i;
            ownErrors.fill(
                    level,
                    patches.coarser(1 << level),
                    (column, row) -> ownErrors.max(level - 1, 2 * column, 2 * row, 2 * column + 1, 2 * row + 1)
                            + strayFromFinerLevel(level, column, row));
            // A patch takes on the errors of the finer ones that touch it. It then splits whenever one of them does,
            // so that neighbours differ by one level at most.
            errors.fill(
                    level,
                    patches.coarser(1 << level).grown(1),
                    (column, row) -> Math.max(
                            ownErrors.get(level, column, row),
                            errors.max(level - 1, 2 * column - 1, 2 * row - 1, 2 * column + 2, 2 * row + 2)));
        }
    }

    private float extreme(int column, int row, int sign) {
        float extreme = Pyramid.NOTHING;
        for (int y = 0; y <= PATCH_QUADS; y++) {
            for (int x = 0; x <= PATCH_QUADS; x++) {
                extreme = Math.max(extreme, sign * land.sample(column * PATCH_QUADS + x, row * PATCH_QUADS + y));
            }
        }
        return extreme;
    }

    private boolean touchesWater(int column, int row) {
        for (int y = row * PATCH_QUADS; y <= Math.min((row + 1) * PATCH_QUADS, land.rows() - 1); y++) {
            for (int x = column * PATCH_QUADS; x <= Math.min((column + 1) * PATCH_QUADS, land.columns() - 1); x++) {
                if (world.getTile(x, y).isWater()) {
                    return true;
                }
            }
        }
        return false;
    }

    private float strayFromFinerLevel(int level, int column, int row) {
        int half = 1 << (level - 1);
        float stray = 0;
        for (int j = 0; j <= 2 * PATCH_QUADS; j++) {
            for (int i = 0; i <= 2 * PATCH_QUADS; i++) {
                int x = (2 * PATCH_QUADS * column + i) * half;
                int y = (2 * PATCH_QUADS * row + j) * half;
                int dx = (i & 1) * half;
                int dy = (j & 1) * half;
                float coarse = (land.sample(x - dx, y - dy) + land.sample(x + dx, y + dy)) / 2;
                stray = Math.max(stray, Math.abs(land.sample(x, y) - coarse));
            }
        }
        return stray;
    }

    /** A distance within which the camera has nothing, if nothing stands taller than {@code ceilingMeters}. */
    public float clearanceMeters(Camera camera, float ceilingMeters) {
        point.set(camera.x(), camera.y(), camera.z());
        // Beside the land there may be scenery as high as the land itself.
        boolean overLand = camera.x() > land.west()
                && camera.x() < land.east()
                && camera.y() > land.south()
                && camera.y() < land.north();
        float scenery = overLand ? Float.MAX_VALUE : (float) camera.z() - land.maxMeters();
        return Math.max(0, nearest(top(), 0, 0, scenery) - ceilingMeters);
    }

    private float nearest(int level, int column, int row, float best) {
        if (!contains(level, column, row)) {
            return best;
        }
        float distance = bounds(level, column, row, point, box).distanceTo(0, 0, 0);
        if (distance >= best || level == 0 || sideMeters(level) < distance / 2) {
            return Math.min(best, distance);
        }
        for (int child = 0; child < 4; child++) {
            best = nearest(level - 1, 2 * column + (child & 1), 2 * row + (child >> 1), best);
        }
        return best;
    }

    Box bounds(int level, int column, int row, Vector3dc origin, Box dest) {
        double width = land.cellWidthMeters() * sideSamples(level);
        double depth = land.cellDepthMeters() * sideSamples(level);
        double west = land.west() + column * width;
        double south = land.south() + row * depth;
        return dest.across(origin, west, south, west + width, south + depth)
                .between(origin, -negatedLows.get(level, column, row), highs.get(level, column, row));
    }

    /**
     * The bounds of a patch with its eight neighbours. They lie within those of every coarser patch that touches this
     * one, which is the other half of what keeps neighbours within a level of each other.
     */
    Box surroundings(int level, int column, int row, Vector3dc origin, Box dest) {
        return bounds(level, column, row, origin, dest)
                .widen(sideMeters(level))
                .between(
                        origin,
                        -negatedLows.max(level, column - 1, row - 1, column + 1, row + 1),
                        highs.max(level, column - 1, row - 1, column + 1, row + 1));
    }

    float errorMeters(int level, int column, int row) {
        return errors.get(level, column, row);
    }

    boolean hasWater(int level, int column, int row) {
        return waters.get(level, column, row) > 0;
    }

    static float sideSamples(int level) {
        return level >= 0 ? PATCH_QUADS << level : (float) PATCH_QUADS / (1 << -level);
    }

    float sideMeters(int level) {
        return (float) Math.max(land.cellWidthMeters(), land.cellDepthMeters()) * sideSamples(level);
    }

    boolean contains(int level, int column, int row) {
        return column >= 0
                && row >= 0
                && column * sideSamples(level) < land.columns() - 1
                && row * sideSamples(level) < land.rows() - 1;
    }

    int top() {
        return highs.top();
    }
}
