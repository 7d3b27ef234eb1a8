package flywood;

import flywood.io.Column;
import flywood.io.Crs;
import flywood.io.Extent;
import flywood.io.TreeList;
import flywood.io.TreeTable;
import flywood.world.CoordinateSystem;
import flywood.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The tree lists of a scene: read, then located on a map, then planted. */
final class Inventory {
    /** Separate trees are never all within this many metres, so such a spread must be in degrees. */
    private static final double SMALLEST_STAND = 0.25;

    private final List<TreeList> lists;
    private final long seed;
    private final List<String> notes = new ArrayList<>();

    Inventory(List<Path> files, OpenOptions options) {
        lists = files.stream().map(TreeTable::read).toList();
        seed = options.seed();
    }

    /** The map for trees that have no terrain. */
    CoordinateSystem ownMap() {
        Extent trees = extent();
        double spread = Math.max(trees.width(), trees.depth());
        if (spread > 0 && spread < SMALLEST_STAND && trees.fitsGlobe()) {
            notes.add("the trees' positions look like degrees");
            return Crs.LON_LAT.mapAround(trees);
        }
        return CoordinateSystem.UNKNOWN;
    }

    /** Where the trees are, in map metres, on the map that {@link #ownMap} gave. */
    Extent locate(CoordinateSystem map) {
        return extent().toMap(map);
    }

    /** Where the trees are, in map metres, on a terrain that covers {@code land}. */
    Extent locate(CoordinateSystem map, Extent land) {
        return locate(map);
    }

    /** Returns the notes. */
    List<String> plant(World world, ModelChoice models) {
        // Growing a species takes longer than planting it, so all are grown side by side first.
        lists.stream().flatMap(list -> list.species().stream()).toList().parallelStream()
                .forEach(models::variants);
        for (TreeList list : lists) {
            notes.addAll(new ListedTrees(list, models).plant(world, world.coordinateSystem(), seed));
        }
        return notes;
    }

    Census census() {
        return Census.of(lists);
    }

    private Extent extent() {
        return lists.stream()
                .filter(list -> list.size() > 0)
                .map(list -> new Extent(
                        list.summary(Column.X).getMin(),
                        list.summary(Column.Y).getMin(),
                        list.summary(Column.X).getMax(),
                        list.summary(Column.Y).getMax()))
                .reduce(Extent::union)
                .orElse(new Extent(0, 0, 0, 0));
    }
}
