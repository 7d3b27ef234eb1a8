package flywood.internal.source;

import flywood.internal.world.Cell;
import flywood.internal.world.Cells;
import flywood.internal.world.Changes;
import flywood.internal.world.TreeBounds;
import flywood.internal.world.TreeRow;
import flywood.internal.world.WorldState;
import flywood.world.Block;
import flywood.world.TreeModel;
import flywood.world.Undergrowth;
import flywood.world.World;
import java.util.List;
import java.util.Set;
import org.joml.Vector3dc;

/** The trees of a world in memory. It keeps a summary of every cell and node, and recomputes those that change. */
public final class WorldTrees implements TreeSource {
    private static final int[] NO_ROWS = {};

    private final World world;
    private final Changes changes;
    private final Cells cells;
    private final Pyramid tops;
    private final Pyramid negatedBottoms;
    private final Pyramid reaches;
    private final Pyramid heights;
    /**
     * For each cell and then for the whole forest: the square of the number of trees, and the sums of the squares and
     * cubes of their crowns' spans. Spans are in whole decimetres, so the totals do not depend on the order of edits.
     */
    private final long[] sums;

    private TreeBounds spans;
    private int modelCount;
    private long revision;
    private Summary summary;

    public WorldTrees(World world) {
        this.world = world;
        changes = WorldState.of(world).treeChanges();
        cells = Cells.of(world);
        tops = new Pyramid(cells.columns(), cells.rows());
        negatedBottoms = new Pyramid(cells.columns(), cells.rows());
        reaches = new Pyramid(cells.columns(), cells.rows());
        heights = new Pyramid(cells.columns(), cells.rows());
        sums = new long[3 * (cells.size() + 1)];
        spans = new TreeBounds(world);
        modelCount = world.models().size();
        revision = changes.revision();
        summary = summarise(Set.of(new Block(0, 0, cells.columns() - 1, cells.rows() - 1)));
    }

    @Override
    public Set<Block> update() {
        if (modelCount != world.models().size()) {
            modelCount = world.models().size();
            spans = new TreeBounds(world);
        }
        if (revision == changes.revision()) {
            return Set.of();
        }
        Set<Block> changed = changes.since(revision);
        revision = changes.revision();
        summary = summarise(changed);
        return changed;
    }

    private Summary summarise(Set<Block> changed) {
        for (Block block : changed) {
            tops.gather(block, (column, row) -> extreme(column, row, 1));
            negatedBottoms.gather(block, (column, row) -> extreme(column, row, -1));
            heights.gather(block, (column, row) -> {
                Cell cell = cells.get(column, row);
                return cell == null || cell.count() == 0 ? Pyramid.NOTHING : cell.tallestMeters();
            });
            reaches.gather(block, this::reach);
            for (int i = 0; i < block.columns() * block.rows(); i++) {
                sumCrowns(block.firstColumn() + i % block.columns(), block.firstRow() + i / block.columns());
            }
        }
        int all = 3 * cells.size();
        return new Summary(
                world.treeCount(),
                Math.max(0, heights.get(topLevel(), 0, 0)),
                reaches.get(topLevel(), 0, 0),
                sums[all + 1] == 0 ? 10 : 0.1f * sums[all + 2] / sums[all + 1],
                Cell.SIZE_METERS * (float) Math.sqrt((world.treeCount() + 1.0) / (sums[all] + 1)));
    }

    /** Returns the highest elevation that a cell's trees reach or, with a sign of -1, the lowest one negated. */
    private float extreme(int column, int row, int sign) {
        int[] rows = treeRows(column, row);
        float extreme = Pyramid.NOTHING;
        for (int at = 0, end = count(column, row) * TreeRow.WORDS; at < end; at += TreeRow.WORDS) {
            float ground =
                    world.heightmap().heightAt(west(column) + TreeRow.x(rows, at), south(row) + TreeRow.y(rows, at));
            float overhang = overhangMeters(rows, at);
            extreme = Math.max(
                    extreme, sign > 0 ? ground + TreeRow.heightMeters(rows, at) + overhang : overhang - ground);
        }
        return extreme;
    }

    private float reach(int column, int row) {
        int[] rows = treeRows(column, row);
        float reach = 0;
        for (int at = 0, end = count(column, row) * TreeRow.WORDS; at < end; at += TreeRow.WORDS) {
            reach = Math.max(reach, spans.reachMeters(rows, at));
        }
        return reach + SLACK * Math.max(0, heights.get(0, column, row));
    }

    private void sumCrowns(int column, int row) {
        int[] rows = treeRows(column, row);
        long count = count(column, row);
        long[] fresh = {count * count, 0, 0};
        for (int at = 0; at < count * TreeRow.WORDS; at += TreeRow.WORDS) {
            long span = (long) (10 * spans.spanMeters(rows, at) + 0.5f);
            fresh[1] += span * span;
            fresh[2] += span * span * span;
        }
        for (int i = 0, at = 3 * (row * cells.columns() + column); i < 3; i++, at++) {
            sums[3 * cells.size() + i] += fresh[i] - sums[at];
            sums[at] = fresh[i];
        }
    }

    @Override
    public int count(int column, int row) {
        Cell cell = cells.get(column, row);
        return cell == null ? 0 : cell.count();
    }

    @Override
    public int[] treeRows(int column, int row) {
        Cell cell = cells.get(column, row);
        return cell == null ? NO_ROWS : cell.rows();
    }

    @Override
    public Box bounds(int level, int column, int row, Vector3dc origin, Box dest) {
        return dest.across(
                        origin,
                        west(column << level),
                        south(row << level),
                        west((column + 1) << level),
                        south((row + 1) << level))
                .between(origin, -negatedBottoms.get(level, column, row), tops.get(level, column, row))
                .widen(reaches.get(level, column, row));
    }

    @Override
    public float tallestMeters(int level, int column, int row) {
        return heights.get(level, column, row);
    }

    @Override
    public int topLevel() {
        return tops.top();
    }

    @Override
    public Summary summary() {
        return summary;
    }

    @Override
    public List<TreeModel> models() {
        return world.models();
    }

    @Override
    public long treeCount(int model) {
        return world.treeCount(model);
    }

    @Override
    public TreeBounds spans() {
        return spans;
    }

    @Override
    public List<Undergrowth> undergrowth() {
        return world.undergrowth();
    }

    @Override
    public int columns() {
        return cells.columns();
    }

    @Override
    public int rows() {
        return cells.rows();
    }

    @Override
    public double west(int column) {
        return cells.west(column);
    }

    @Override
    public double south(int row) {
        return cells.south(row);
    }
}
