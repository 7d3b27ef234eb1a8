package flywood.internal.visibility;

import flywood.internal.source.Box;
import flywood.internal.source.HeightSource;
import flywood.internal.source.TreeSource;
import flywood.internal.world.Cell;
import flywood.internal.world.MeshModel;
import flywood.internal.world.TreeRow;
import flywood.world.TreeModel;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/**
 * Selects the trees that a view draws one by one, and a level of detail for each. It culls by cell, and batches by
 * model.
 */
public final class VisibleTrees {
    /** Gives the leaf tint that a row is drawn with, which the season may change. */
    @FunctionalInterface
    public interface LeafTint {
        int of(int[] rows, int at);
    }

    /** Trees start to fade into the far canopy at this fraction of the distance to it. */
    public static final float FADE_START_FRACTION = 0.92f;

    /** The taper of a trunk that is thinner than this cannot be seen, so it is not corrected for. */
    private static final float MEASURABLE_TRUNK_PIXELS = 1;

    private final TreeSource trees;
    private final HeightSource land;

    private final Culling culling;
    private final LeafTint leafTint;

    private final Box box = new Box();
    private View view = new View();
    private Instances instances = new Instances(2);
    private @Nullable DetailLevels levels;
    private @Nullable OcclusionBuffer drawn;
    private float fromMeters;
    private float farMeters;
    private float rangeMeters;
    private int found;
    private boolean foundFarther;
    private boolean dissolve;

    public VisibleTrees(TreeSource trees, HeightSource land, Culling culling, LeafTint leafTint) {
        this.trees = trees;
        this.land = land;
        this.culling = culling;
        this.leafTint = leafTint;
    }

    /**
     * Sets what the next selections are for.
     *
     * @param levels null for the full mesh always
     * @param farMeters trees further away than this are left to the far canopy
     * @param dissolve false to draw a tree whole at the finer of two levels that would otherwise share it
     */
    public void begin(View view, @Nullable DetailLevels levels, float farMeters, boolean dissolve) {
        this.view = view;
        this.levels = levels;
        this.farMeters = farMeters;
        this.dissolve = dissolve;
    }

    /** Fills {@code dest} with at most {@code limit} of the nearest trees, and returns whether any were left out. */
    public boolean selectNearest(int limit, Instances dest) {
        // Under a limit, the search widens until it holds enough.
        gather(
                -1,
                limit >= trees.summary().treeCount() ? farMeters : Math.min(farMeters, Cell.SIZE_METERS),
                null,
                dest);
        while (foundFarther && rangeMeters < farMeters && found <= limit) {
            gather(-1, Math.min(farMeters, 1.5f * rangeMeters), null, dest);
        }
        dest.sort(limit);
        return (foundFarther && rangeMeters < farMeters) || dest.isCut();
    }

    /** Fills {@code dest} with the trees beyond one distance and up to another, less those that {@code drawn} hides. */
    public void selectBetween(float fromMeters, float toMeters, @Nullable OcclusionBuffer drawn, Instances dest) {
        gather(fromMeters, toMeters, drawn, dest);
        dest.sort(Integer.MAX_VALUE);
    }

    private void gather(float fromMeters, float toMeters, @Nullable OcclusionBuffer drawn, Instances dest) {
        this.fromMeters = fromMeters;
        this.rangeMeters = toMeters;
        this.drawn = drawn;
        instances = dest;
        instances.clear(trees.models().size());
        found = 0;
        foundFarther = false;
        visit(trees.topLevel(), 0, 0);
    }

    private void visit(int level, int column, int row) {
        if (trees.tallestMeters(level, column, row) < 0) {
            return;
        }
        trees.bounds(level, column, row, view.origin(), box);
        if (view.isBeyond(box, rangeMeters)) {
            foundFarther = true;
        } else if (box.farthest() > fromMeters && !culling.rejects(view, box) && !(drawn != null && drawn.hides(box))) {
            if (level == 0) {
                addTrees(column, row, culling.isOn(view) && !view.isWhollyInFrustum(box));
            }
            for (int child = 0; child < 4 && level > 0; child++) {
                visit(level - 1, 2 * column + (child & 1), 2 * row + (child >> 1));
            }
        }
    }

    private void addTrees(int column, int row, boolean partlyInView) {
        Vector3dc origin = view.origin();
        double west = trees.west(column);
        double south = trees.south(row);
        int[] rows = trees.treeRows(column, row);
        for (int at = 0, end = trees.count(column, row) * TreeRow.WORDS; at < end; at += TreeRow.WORDS) {
            double mapX = west + TreeRow.x(rows, at);
            double mapY = south + TreeRow.y(rows, at);
            float x = (float) (mapX - origin.x());
            float y = (float) (mapY - origin.y());
            float z = (float) (land.heightAt(mapX, mapY) - origin.z());
            float height = TreeRow.heightMeters(rows, at);
            if (partlyInView && !view.isSphereInFrustum(x, y, z + height / 2, radiusMeters(rows, at))) {
                continue;
            }
            float distance = view.distance(x, y, z + height / 2);
            if (distance > rangeMeters) {
                foundFarther = true;
                continue;
            }
            if (distance <= fromMeters || (drawn != null && drawn.hides(x, y, z, rows, at, trees))) {
                continue;
            }
            found++;
            instances.place(x, y, z, rows, at, leafTint.of(rows, at));
            add(rows, at, distance);
        }
    }

    private void add(int[] rows, int at, float distance) {
        int model = TreeRow.model(rows, at);
        float height = TreeRow.heightMeters(rows, at);
        float pixelsPerMeter = view.pixelsPerMeter(distance);
        float pixels = DetailLevels.sizeMeters(height, trees.spans().spanMeters(rows, at)) * pixelsPerMeter;
        DetailLevels chooser = levels;
        int level = chooser == null ? 0 : chooser.level(model, pixels);
        float fraction = chooser == null || view.isSun() ? 0 : chooser.fractionOfFiner(model, level, pixels);
        if (!dissolve && chooser != null && fraction > 0) {
            level = chooser.finer(model, level);
            fraction = 0;
        }
        float dbh = TreeRow.dbhMeters(rows, at);
        if (dbh * pixelsPerMeter > MEASURABLE_TRUNK_PIXELS) {
            // An impostor is a picture of the full mesh.
            int mesh = level == DetailLevels.IMPOSTOR ? 0 : level;
            TreeModel shape = trees.models().get(model);
            instances.setTrunk(
                    dbh / MeshModel.of(shape).taperAtBreastHeight(mesh, height, TreeRow.crownBaseMeters(rows, at)));
        }
        if (dissolve && distance > FADE_START_FRACTION * farMeters) {
            instances.addFading(model, level, (1 - distance / farMeters) / (1 - FADE_START_FRACTION), distance);
        } else if (chooser != null && fraction > 0) {
            instances.add(model, level, chooser.finer(model, level), fraction, distance);
        } else {
            instances.add(model, level, distance);
        }
    }

    /** Returns the radius of a sphere around the middle of a tree's upright axis that holds all of it. */
    private float radiusMeters(int[] rows, int at) {
        float height = TreeRow.heightMeters(rows, at);
        float radius = trees.spans().spanMeters(rows, at) / 2 + TreeRow.dbhMeters(rows, at);
        // Leaning moves the middle by a chord, which is less than 1.5 times the sine.
        return Box.length(radius, height / 2, 0) + height * (TreeSource.SLACK + 0.75f * TreeRow.leanSine(rows, at));
    }
}
