package flywood.io.trees;

import static flywood.io.BadFileException.quote;

import flywood.io.Crs;
import flywood.io.LengthUnit;
import flywood.io.ReadOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Two columns of a table that may be the trees' positions, or one that holds both as "POINT (x y)".
 *
 * @param crs {@link Crs#UNKNOWN} for the terrain's own coordinates
 * @param unit of an unknown system, where an option or the heading gives it
 * @param rank the lowest is trusted most, other things being equal
 */
record PositionColumns(int x, int y, String name, Crs crs, Optional<LengthUnit> unit, int rank) {
    static final int GEOMETRY_RANK = 0;

    private static final int MOST_PAIRS = 6;

    /** Best first. */
    static List<PositionColumns> of(Table table, Layout layout, ReadOptions options) {
        List<PositionColumns> all = new ArrayList<>();
        if (table.geometryCrs().isKnown()) {
            all.add(new PositionColumns(
                    0, 1, "the geometry", options.crsOr(table.geometryCrs()), Optional.empty(), GEOMETRY_RANK));
        }
        for (int[] pair : pairsIn(table.headings())) {
            all.add(of(table, pair[0], pair[1], options));
        }
        layout.first(Column.POINT)
                .ifPresent(point -> all.add(new PositionColumns(
                        point.index(), point.index(), quote(point.heading()), options.crs(), Optional.empty(), 9)));
        all.sort(Comparator.comparing(PositionColumns::rank));
        Optional<Integer> x = layout.chosen("x");
        Optional<Integer> y = layout.chosen("y");
        if (x.isPresent() && y.isPresent()) {
            return List.of(of(table, x.get(), y.get(), options));
        }
        if (x.isPresent() || y.isPresent()) {
            all.removeIf(pair -> !x.equals(Optional.of(pair.x)) && !y.equals(Optional.of(pair.y)));
            if (all.isEmpty()) {
                throw table.refusal("give both --column x=HEADING and --column y=HEADING");
            }
        } else if (layout.isSaved() && all.stream().anyMatch(pair -> pair.x == 0)) {
            all.removeIf(pair -> pair.x != 0);
        }
        for (PositionColumns pair : all) {
            requireOne(table, pair.x);
            requireOne(table, pair.y);
        }
        return List.copyOf(all.subList(0, Math.min(MOST_PAIRS, all.size())));
    }

    /** The indices of each x and its y. */
    static List<int[]> pairsIn(List<String> headings) {
        Map<String, int[]> pairs = new LinkedHashMap<>();
        for (int i = 0; i < headings.size(); i++) {
            int index = i;
            Headings.axis(headings.get(i))
                    .ifPresent(axis -> pairs.computeIfAbsent(axis.partner(), unseen -> new int[] {-1, -1})[
                            axis.north() ? 1 : 0] = index);
        }
        return pairs.values().stream()
                .filter(pair -> pair[0] >= 0 && pair[1] >= 0)
                .toList();
    }

    private static PositionColumns of(Table table, int x, int y, ReadOptions options) {
        String heading = table.headings().get(x);
        Optional<Headings.Axis> axis = Headings.axis(heading);
        boolean degrees = axis.filter(Headings.Axis::degrees).isPresent();
        // A --crs that is projected is for the file's other pair, or for the terrain.
        Crs crs = degrees && !options.crs().isDegrees() ? Crs.LON_LAT : options.crs();
        String ending = axis.map(Headings.Axis::unit).orElseGet(() -> Headings.unitOf(heading));
        return new PositionColumns(
                x,
                y,
                quote(heading) + " and " + quote(table.headings().get(y)),
                crs,
                degrees ? Optional.empty() : options.lengthUnit(ReadOptions.XY).or(() -> LengthUnit.named(ending)),
                (axis.filter(Headings.Axis::ofTree).isPresent() ? 1 : 3) + (degrees ? 1 : 0));
    }

    private static void requireOne(Table table, int index) {
        String letters = Headings.letters(table.headings().get(index));
        long same = table.headings().stream()
                .map(Headings::letters)
                .filter(letters::equals)
                .count();
        if (same > 1) {
            throw Layout.twice(table, index);
        }
    }
}
