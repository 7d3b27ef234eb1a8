package flywood.visibility;

import flywood.world.Cell;
import flywood.world.Heightmap;
import flywood.world.TreeBounds;
import flywood.world.TreeModel;
import flywood.world.TreeRow;
import flywood.world.World;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** Chooses the trees that one view draws one by one, and the level of each. Cells are culled; trees are batched. */
public final class VisibleTrees {
    /** The leaf tint that a row is drawn with, which the season may change. */
    @FunctionalInterface
    public interface LeafTint {
        int of(int[] rows, int at);
    }

    /** Beyond this share of the way to the far canopy, trees dissolve into it. */
    public static final float SOLID_SHARE = 0.92f;

    /** In a thinner trunk, the difference that its taper makes cannot be seen. */
    private static final float MEASURABLE_TRUNK_PIXELS = 1;

    /** Enough for most views at 720p, so that a flight need not stop to make room. */
    private static final int USUAL_INSTANCES = 50_000;

    private final CellTree cells;
    private final World world;
    private final TreeBounds spans;
    private final Heightmap land;
    private final View view;
    private final Culling culling;
    private final LeafTint leafTint;
    private final Instances instances;
    private final Box box = new Box();
    private @Nullable DetailLevels levels;
    private @Nullable DepthGrid drawn;
    private float fromMeters;
    private float farMeters;
    private float rangeMeters;
    private int found;
    private boolean leftSomeOut;
    private boolean dissolve = true;

    /** Binds the chooser to cells, a view and a culling that their owner keeps up to date. */
    public VisibleTrees(CellTree cells, View view, Culling culling, LeafTint leafTint, int models) {
        this.cells = cells;
        this.world = cells.world();
        this.spans = cells.spans();
        this.land = world.heightmap();
        this.view = view;
        this.culling = culling;
        this.leafTint = leafTint;
        this.instances = new Instances(models, Math.min(2 + 2 * world.treeCount(), USUAL_INSTANCES));
    }

    public View view() {
        return view;
    }

    /** Without dissolves, a tree is drawn whole at the finer of the two levels that would share it. */
    public void setDissolve(boolean dissolve) {
        this.dissolve = dissolve;
    }

    public Instances instances() {
        return instances;
    }

    /**
     * Replaces the instances with this frame's, unsorted.
     *
     * @param levels null for the full mesh always
     * @param farMeters trees further away than this are left to the far canopy
     * @param enough the search may stop once it holds this many of the nearest trees
     * @return whether it did stop early
     */
    public boolean select(@Nullable DetailLevels levels, float farMeters, int enough) {
        float toMeters = enough >= world.treeCount() ? farMeters : Math.min(farMeters, Cell.SIZE_METERS);
        while (true) {
            selectBetween(-1, toMeters, levels, farMeters, null);
            if (!leftSomeOut || rangeMeters >= farMeters) {
                return false;
            }
            if (found > enough) {
                return true;
            }
            toMeters = Math.min(farMeters, 1.5f * toMeters);
        }
    }

    /** Does the same for the trees beyond one distance and up to another, less those that {@code drawn} hides. */
    public void selectBetween(
            float fromMeters,
            float toMeters,
            @Nullable DetailLevels levels,
            float farMeters,
            @Nullable DepthGrid drawn) {
        this.fromMeters = fromMeters;
        this.rangeMeters = toMeters;
        this.levels = levels;
        this.farMeters = farMeters;
        this.drawn = drawn;
        instances.clear();
        found = 0;
        leftSomeOut = false;
        visit(cells.top(), 0, 0);
    }

    private void visit(int level, int column, int row) {
        if (!cells.hasTrees(level, column, row)) {
            return;
        }
        cells.bounds(level, column, row, view.origin(), box);
        if (view.isBeyond(box, rangeMeters)) {
            leftSomeOut = true;
        } else if (box.farthest() > fromMeters && !culling.rejects(view, box) && !(drawn != null && drawn.hides(box))) {
            Cell cell = level == 0 ? world.cells().get(column, row) : null;
            if (cell != null) {
                addTrees(
                        cell,
                        world.cells().west(column),
                        world.cells().south(row),
                        culling.isOn(view) && !view.seesAllOf(box));
            }
            for (int child = 0; child < 4 && level > 0; child++) {
                visit(level - 1, 2 * column + (child & 1), 2 * row + (child >> 1));
            }
        }
    }

    private void addTrees(Cell cell, double west, double south, boolean partlyInView) {
        Vector3dc origin = view.origin();
        int[] rows = cell.rows();
        for (int at = 0; at < cell.count() * TreeRow.WORDS; at += TreeRow.WORDS) {
            double mapX = west + TreeRow.x(rows, at);
            double mapY = south + TreeRow.y(rows, at);
            float x = (float) (mapX - origin.x());
            float y = (float) (mapY - origin.y());
            float z = (float) (land.heightAt(mapX, mapY) - origin.z());
            float height = TreeRow.heightMeters(rows, at);
            if (partlyInView && !view.seesSphere(x, y, z + height / 2, radiusMeters(rows, at))) {
                continue;
            }
            float distance = view.distance(x, y, z + height / 2);
            if (distance > rangeMeters) {
                leftSomeOut = true;
                continue;
            }
            if (distance <= fromMeters || (drawn != null && drawn.hides(x, y, z, rows, at, cells))) {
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
        float pixels = DetailLevels.sizeMeters(height, spans.spanMeters(rows, at)) * pixelsPerMeter;
        DetailLevels chooser = levels;
        int level = chooser == null ? 0 : chooser.level(model, pixels);
        float share = chooser == null || view.isSun() ? 0 : chooser.shareOfFiner(model, level, pixels);
        if (!dissolve && chooser != null && share > 0) {
            level = chooser.finer(model, level);
            share = 0;
        }
        float dbh = TreeRow.dbhMeters(rows, at);
        if (dbh * pixelsPerMeter > MEASURABLE_TRUNK_PIXELS) {
            // An impostor is a picture of the full mesh.
            int mesh = level == DetailLevels.IMPOSTOR ? 0 : level;
            TreeModel shape = world.models().get(model);
            instances.setTrunk(dbh / shape.taperAtBreastHeight(mesh, height, TreeRow.crownBaseMeters(rows, at)));
        }
        if (dissolve && distance > SOLID_SHARE * farMeters) {
            instances.addFading(model, level, (1 - distance / farMeters) / (1 - SOLID_SHARE), distance);
        } else if (chooser != null && share > 0) {
            instances.add(model, level, chooser.finer(model, level), share, distance);
        } else {
            instances.add(model, level, distance);
        }
    }

    /** The radius of a sphere around the middle of a tree's upright axis that holds all of it. */
    private float radiusMeters(int[] rows, int at) {
        float height = TreeRow.heightMeters(rows, at);
        float radius = spans.spanMeters(rows, at) / 2 + TreeRow.dbhMeters(rows, at);
        // Leaning moves the middle by a chord, which is less than 1.5 times the sine.
        return Box.length(radius, height / 2, 0) + height * (CellTree.SLACK + 0.75f * TreeRow.leanSine(rows, at));
    }
}
