package flywood.internal.io.trees;

import flywood.io.Extent;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;

/** Positions that count from each tree's own plot: as a distance and a bearing, or as an x and a y that start afresh. */
final class Plots {
    /** FIA's subplots 2, 3 and 4 lie this far from the first, to the north and a third of a turn apart. */
    private static final double SUBPLOT_METERS = 120 * 0.3048;

    private static final double GAP_METERS = 20;

    private final Labels.Names names;
    private final boolean polar;

    Plots(Layout layout) {
        names = Labels.namesIn(layout, Column.PLOT);
        polar = layout.has(Column.DISTANCE);
    }

    /** Returns 0 where the table names none. */
    int count() {
        return names.all.size();
    }

    /** The index of a row's plot, which is {@link #count()} where it names none. */
    int of(int row) {
        return names.ofRow(row) < 0 ? count() : names.ofRow(row);
    }

    boolean arePolar() {
        return polar;
    }

    /** @param middles of each row's plot, in map metres */
    Points around(Points middles, TreeList list) {
        list.note("each tree stands at its distance and azimuth from the middle of its plot");
        return Points.of(
                list.size(),
                row -> middles.x(row) + offset(list, row, Math::sin),
                row -> middles.y(row) + offset(list, row, Math::cos));
    }

    private static double offset(TreeList list, int row, DoubleUnaryOperator alongAxis) {
        double subplot = list.get(Column.SUBPLOT, row);
        double toSubplot = subplot > 1 ? SUBPLOT_METERS * alongAxis.applyAsDouble((subplot - 2) * 2 * Math.PI / 3) : 0;
        double azimuth = Math.toRadians(list.get(Column.AZIMUTH, row));
        return toSubplot + list.get(Column.DISTANCE, row) * alongAxis.applyAsDouble(azimuth);
    }

    /** Whether most plots span most of the area, as they do when each has its own origin. */
    boolean overlap(Points trees) {
        if (count() < 2) {
            return false;
        }
        Extent[] boxes = new Extent[count() + 1];
        for (int row = 0; row < trees.size(); row++) {
            if (trees.has(row)) {
                Extent tree = new Extent(trees.x(row), trees.y(row), trees.x(row), trees.y(row));
                boxes[of(row)] = boxes[of(row)] == null ? tree : boxes[of(row)].union(tree);
            }
        }
        Extent all = trees.body();
        long wide = Arrays.stream(boxes)
                .filter(box -> box != null && box.width() > 0.6 * all.width() && box.depth() > 0.6 * all.depth())
                .count();
        return wide > 1 && 2 * wide >= count();
    }

    Points sideBySide(Points trees, TreeList list) {
        Extent all = trees.body();
        double step = Math.ceil(Math.max(all.width(), all.depth()) + GAP_METERS);
        int across = (int) Math.ceil(Math.sqrt(count() + 1));
        list.warn(String.format(
                Locale.ROOT,
                "its %,d plots each have their own origin, so they are laid side by side, %.0f m apart; --column"
                        + " plot=none leaves them as they are",
                count(),
                step));
        return Points.of(
                trees.size(),
                row -> trees.x(row) + step * (of(row) % across),
                row -> trees.y(row) + step * Math.floorDiv(of(row), across));
    }
}
