package flywood.io.trees;

import flywood.io.Extent;
import java.util.Arrays;
import java.util.Locale;

/** Positions that count from each tree's own plot: as a distance and a bearing, or as an x and a y that start afresh. */
final class Plots {
    /** FIA's subplots 2, 3 and 4 lie this far from the first, to the north and a third of a turn apart. */
    private static final double SUBPLOT_METERS = 120 * 0.3048;

    private static final double GAP_METERS = 20;

    private final Names names = new Names();
    private final Labels rows;
    private final boolean polar;

    Plots(Layout layout) {
        rows = new Labels(layout.all(Column.PLOT), texts -> names.indexOf(texts.get(0)));
        polar = layout.has(Column.DISTANCE);
    }

    void add(Fields row) {
        rows.add(row);
    }

    /** 0 where the table names none. */
    int count() {
        return names.size();
    }

    boolean arePolar() {
        return polar;
    }

    /** @param middles of each row's plot, in map metres */
    Points around(Points middles, TreeList list) {
        Points trees = new Points();
        for (int row = 0; row < list.size(); row++) {
            double distance = list.get(Column.DISTANCE, row);
            double azimuth = Math.toRadians(list.get(Column.AZIMUTH, row));
            double subplot = list.get(Column.SUBPLOT, row);
            double reach = subplot > 1 ? SUBPLOT_METERS : 0;
            double toSubplot = subplot > 1 ? (subplot - 2) * 2 * Math.PI / 3 : 0;
            trees.add(
                    middles.x(row) + reach * Math.sin(toSubplot) + distance * Math.sin(azimuth),
                    middles.y(row) + reach * Math.cos(toSubplot) + distance * Math.cos(azimuth));
        }
        list.note("each tree stands at its distance and azimuth from the middle of its plot");
        return trees;
    }

    /** Whether most plots span most of the area, as they do when each has its own origin. */
    boolean overlap(Points trees) {
        if (count() < 2) {
            return false;
        }
        Extent[] boxes = new Extent[count() + 1];
        for (int row = 0; row < trees.size(); row++) {
            Extent tree = new Extent(trees.x(row), trees.y(row), trees.x(row), trees.y(row));
            int plot = rows.get(row) + 1;
            if (!Double.isNaN(tree.west())) {
                boxes[plot] = boxes[plot] == null ? tree : boxes[plot].union(tree);
            }
        }
        Extent all = trees.extent();
        long wide = Arrays.stream(boxes)
                .filter(box -> box != null && box.width() > 0.6 * all.width() && box.depth() > 0.6 * all.depth())
                .count();
        return wide > 1 && 2 * wide >= count();
    }

    Points sideBySide(Points trees, TreeList list) {
        Extent all = trees.extent();
        double step = Math.ceil(Math.max(all.width(), all.depth()) + GAP_METERS);
        int across = (int) Math.ceil(Math.sqrt(count() + 1));
        Points moved = new Points();
        for (int row = 0; row < trees.size(); row++) {
            int plot = rows.get(row) < 0 ? count() : rows.get(row);
            moved.add(trees.x(row) + step * (plot % across), trees.y(row) + step * Math.floorDiv(plot, across));
        }
        list.note(String.format(
                Locale.ROOT,
                "its %,d plots each have their own origin, so they are laid side by side, %.0f m apart; --column"
                        + " plot=none leaves them as they are",
                count(),
                step));
        return moved;
    }
}
