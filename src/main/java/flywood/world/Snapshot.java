package flywood.world;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A world as it was at one moment, for another thread to read while the first goes on changing it. Nothing large is
 * copied until it is about to change: a cell, or a row of the ground. Close it, so that such copying stops.
 */
public final class Snapshot implements AutoCloseable {
    private final World twin;
    private final Ground ground;
    private final List<TreeModel> models;
    /** Null for a row that has not changed. */
    private final float[][] heightsBefore;

    private final byte[][] tilesBefore;

    Snapshot(World twin, Ground ground, Trees trees) {
        this.twin = twin;
        this.ground = ground;
        heightsBefore = new float[ground.heightmap.rows()][];
        tilesBefore = new byte[ground.heightmap.rows()][];
        models = IntStream.range(0, trees.models.list().size())
                .filter(model -> trees.models.lasts(model)
                        || trees.years.stream()
                                .anyMatch(year -> year.treesByModel[model] + year.keptByModel[model] > 0))
                .mapToObj(trees.models.list()::get)
                .toList();
        ground.snapshots.add(this);
    }

    /** Everything but the ground, which this world shares with the live one: {@link #readRow} has that as it was. */
    public World world() {
        return twin;
    }

    /** The world's models, less any that an edit brought and no tree now uses. */
    public List<TreeModel> models() {
        return models;
    }

    /** Copies out one row of the ground: its heights, and the {@link Terrain#index()} of its tiles. */
    public synchronized void readRow(int row, float[] heights, byte[] tiles) {
        int columns = ground.heightmap.columns();
        if (heightsBefore[row] == null) {
            ground.heightmap.samples().get(row * columns, heights, 0, columns);
            System.arraycopy(ground.tiles, row * columns, tiles, 0, columns);
        } else {
            System.arraycopy(heightsBefore[row], 0, heights, 0, columns);
            System.arraycopy(tilesBefore[row], 0, tiles, 0, columns);
        }
    }

    synchronized void preserve(int row) {
        if (heightsBefore[row] == null) {
            float[] heights = new float[ground.heightmap.columns()];
            tilesBefore[row] = new byte[heights.length];
            readRow(row, heights, tilesBefore[row]);
            heightsBefore[row] = heights;
        }
    }

    @Override
    public void close() {
        ground.snapshots.remove(this);
    }
}
