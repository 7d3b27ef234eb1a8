package flywood.world;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world as it was at one moment, for another thread to read while the first goes on changing it. Nothing large is
 * copied until it is about to change: a cell, or a row of the ground. Close it, so that such copying stops.
 */
public final class Snapshot implements AutoCloseable {
    /** One row of the ground: its heights, and the {@link Terrain#index()} of its tiles. */
    @SuppressWarnings("ArrayRecordComponent") // It carries the two arrays to one reader, and is never compared.
    public record Row(float[] heights, byte[] tiles) {}

    private final World twin;
    private final Ground ground;
    private final List<TreeModel> models;
    private final @Nullable Row[] preserved;

    Snapshot(World twin, Ground ground, Trees trees) {
        this.twin = twin;
        this.ground = ground;
        preserved = new Row[ground.heightmap.rows()];
        models = IntStream.range(0, trees.models.list().size())
                .filter(model -> trees.models.lasts(model)
                        || trees.years.stream().anyMatch(year -> year.treesByModel[model] > 0))
                .mapToObj(trees.models.list()::get)
                .toList();
        ground.snapshots.add(this);
    }

    /** Everything but the ground, which this world shares with the live one: {@link #row} has that as it was. */
    public World world() {
        return twin;
    }

    /** The world's models, less any that an edit brought and no tree now uses. */
    public List<TreeModel> models() {
        return models;
    }

    public synchronized Row row(int row) {
        Row earlier = preserved[row];
        if (earlier != null) {
            return earlier;
        }
        int columns = ground.heightmap.columns();
        float[] heights = new float[columns];
        ground.heightmap.samples().get(row * columns, heights);
        return new Row(heights, Arrays.copyOfRange(ground.tiles, row * columns, (row + 1) * columns));
    }

    synchronized void preserve(int row) {
        preserved[row] = row(row);
    }

    @Override
    public void close() {
        ground.snapshots.remove(this);
    }
}
