package flywood;

import flywood.io.BadFileException;
import flywood.io.Column;
import flywood.io.MapUnits;
import flywood.io.TerrainFile;
import flywood.io.TreeList;
import flywood.world.Heightmap;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** The land for tree lists that come without a terrain. */
final class FlatGround {
    private static final double MARGIN_METERS = 50;
    private static final double CELL_METERS = 4;
    private static final int MOST_CELLS = 1024;
    /** Separate trees are never all within this many metres, so such a spread must be in degrees. */
    private static final double SMALLEST_STAND = 0.25;

    private FlatGround() {}

    static TerrainFile under(List<TreeList> lists) {
        DoubleSummaryStatistics x = new DoubleSummaryStatistics();
        DoubleSummaryStatistics y = new DoubleSummaryStatistics();
        for (TreeList list : lists) {
            x.combine(list.summary(Column.X));
            y.combine(list.summary(Column.Y));
        }
        if (x.getCount() == 0) {
            x.accept(0);
            y.accept(0);
        }
        List<String> notes = new ArrayList<>(List.of("there is no terrain, so the trees stand on flat ground"));
        MapUnits units = MapUnits.METERS;
        double spread = Math.max(x.getMax() - x.getMin(), y.getMax() - y.getMin());
        if (spread > 0
                && spread < SMALLEST_STAND
                && MapUnits.fitsGlobe(x.getMin(), y.getMin(), x.getMax(), y.getMax())) {
            units = MapUnits.degrees(x.getMin(), y.getMin(), y.getMax());
            notes.add(
                    "the trees' positions look like degrees; map coordinates are metres from their south-west corner");
        }
        double west = units.mapX(x.getMin()) - MARGIN_METERS;
        double south = units.mapY(y.getMin()) - MARGIN_METERS;
        double width = units.mapX(x.getMax()) + MARGIN_METERS - west;
        double depth = units.mapY(y.getMax()) + MARGIN_METERS - south;
        double side = Math.max(width, depth);
        if (side > Heightmap.MAX_SIDE_METERS) {
            throw new BadFileException(
                    lists.size() == 1
                            ? lists.get(0).file()
                            : lists.stream().map(TreeList::file).toList(),
                    String.format(
                            Locale.ROOT,
                            "the trees are spread over %.0f km and the limit is %.0f km; look for a stray position",
                            side / 1000,
                            Heightmap.MAX_SIDE_METERS / 1000));
        }
        double cell = Math.max(CELL_METERS, side / MOST_CELLS);
        int across = (int) Math.ceil(width / cell);
        int along = (int) Math.ceil(depth / cell);
        float[] level = new float[(across + 1) * (along + 1)];
        return new TerrainFile(
                new Heightmap(across + 1, west, south, width / across, depth / along, level), units, notes);
    }
}
