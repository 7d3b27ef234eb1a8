package flywood.visibility;

import flywood.world.Block;
import flywood.world.Cell;
import flywood.world.TreeBounds;
import flywood.world.TreeRow;
import flywood.world.World;
import org.joml.Vector3dc;

/** A quadtree over a world's cells that knows the box around the trees of each node. */
public final class CellTree {
    /** Room for the wind to bend a tree, and for roots to reach down a slope, as a share of its size. */
    static final float SLACK = 0.08f;

    private final World world;
    private TreeBounds spans;
    private int modelCount;
    private final Pyramid tops;
    private final Pyramid negatedBottoms;
    private final Pyramid reaches;
    private final Pyramid heights;

    public CellTree(World world) {
        this.world = world;
        spans = new TreeBounds(world);
        modelCount = world.models().size();
        int columns = world.cells().columns();
        int rows = world.cells().rows();
        tops = new Pyramid(columns, rows);
        negatedBottoms = new Pyramid(columns, rows);
        reaches = new Pyramid(columns, rows);
        heights = new Pyramid(columns, rows);
        refresh(new Block(0, 0, columns - 1, rows - 1));
    }

    /** Takes in any models that were added. */
    public void refreshModels() {
        if (modelCount != world.models().size()) {
            modelCount = world.models().size();
            spans = new TreeBounds(world);
        }
    }

    /** Takes in some cells as they are now. */
    public void refresh(Block cells) {
        tops.gather(cells, (column, row) -> extreme(column, row, 1));
        negatedBottoms.gather(cells, (column, row) -> extreme(column, row, -1));
        reaches.gather(cells, (column, row) -> {
            Cell cell = world.cells().get(column, row);
            float reach = 0;
            for (int at = 0; cell != null && at < cell.count() * TreeRow.WORDS; at += TreeRow.WORDS) {
                reach = Math.max(reach, spans.reachMeters(cell.rows(), at));
            }
            return cell == null ? 0 : reach + SLACK * cell.tallestMeters();
        });
        heights.gather(cells, (column, row) -> {
            Cell cell = world.cells().get(column, row);
            return cell == null ? 0 : cell.tallestMeters();
        });
    }

    private float extreme(int column, int row, int sign) {
        Cell cell = world.cells().get(column, row);
        float extreme = Pyramid.NOTHING;
        for (int at = 0; cell != null && at < cell.count() * TreeRow.WORDS; at += TreeRow.WORDS) {
            int[] rows = cell.rows();
            float ground = world.heightmap()
                    .heightAt(
                            world.cells().west(column) + TreeRow.x(rows, at),
                            world.cells().south(row) + TreeRow.y(rows, at));
            float height = TreeRow.heightMeters(rows, at);
            float beyond = beyondMeters(rows, at);
            extreme = Math.max(extreme, sign > 0 ? ground + height + beyond : beyond - ground);
        }
        return extreme;
    }

    /** How far a tree may reach above its height, or below its foot. */
    float beyondMeters(int[] rows, int at) {
        return SLACK * TreeRow.heightMeters(rows, at)
                + TreeRow.dbhMeters(rows, at)
                + spans.spanMeters(rows, at) / 2 * TreeRow.leanSine(rows, at);
    }

    /** The height of the tallest tree. */
    public float tallestMeters() {
        return heights.get(top(), 0, 0);
    }

    /** The furthest that any tree extends sideways from its foot. */
    public float reachMeters() {
        return reaches.get(top(), 0, 0);
    }

    boolean hasTrees(int level, int column, int row) {
        return tops.get(level, column, row) != Pyramid.NOTHING;
    }

    Box bounds(int level, int column, int row, Vector3dc origin, Box dest) {
        return dest.across(
                        origin,
                        world.cells().west(column << level),
                        world.cells().south(row << level),
                        world.cells().west((column + 1) << level),
                        world.cells().south((row + 1) << level))
                .between(origin, -negatedBottoms.get(level, column, row), tops.get(level, column, row))
                .widen(reaches.get(level, column, row));
    }

    int top() {
        return tops.top();
    }

    public TreeBounds spans() {
        return spans;
    }

    public World world() {
        return world;
    }
}
