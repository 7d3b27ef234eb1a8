package flywood.internal.io.trees;

import static flywood.internal.io.Messages.quote;

import flywood.internal.io.Notes;
import flywood.internal.world.Hash;
import flywood.io.ReadOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Splits a table into its censuses. A census column is believed. Years and dates may instead be those of planting, or of
 * one long census, so neighbouring ones are joined unless the same trees come in both.
 */
public final class Censuses {
    /** The census of a row that belongs to none. */
    public static final int NONE = -1;

    /** Orders numbers by their value, and before any text. */
    public static final Comparator<String> IN_TIME = Comparator.comparingDouble(Censuses::numberIn);

    static final int MAX_CENSUSES = 256;
    private static final int MAX_YEARS = 1000;
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:1[6-9]|2[0-4])\\d\\d)(?:\\d{4})?(?!\\d)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,15}");

    /** The fraction of a year's trees that must recur. A few may share a position or a tag by chance. */
    private static final double RECURRING = 0.05;

    /** They hold any index up to {@link Table#MAX_ROWS}. */
    private static final int ROW_BITS = 25;

    private final Layout layout;
    private final Optional<Layout.Field> field;
    private final Labels.Names years;
    private List<String> labels = List.of();
    private int[] rankOfYear = {};
    private int[] censusOfYear = {};
    private int[] previous = {};

    Censuses(Layout layout) {
        this.layout = layout;
        field = layout.first(Column.CENSUS).or(() -> layout.first(Column.YEAR)).or(() -> layout.first(Column.DATE));
        years = new Labels(layout.table, field.stream().toList()).new Names(texts -> yearIn(texts.get(0)));
        requireAtMost(is(Column.CENSUS) ? MAX_CENSUSES : MAX_YEARS, years.all.size());
    }

    private boolean is(Column column) {
        return field.isPresent() && field.get().column() == column;
    }

    private String yearIn(String text) {
        Matcher year = YEAR.matcher(text);
        return is(Column.CENSUS) ? text : year.find() ? year.group(1) : is(Column.DATE) ? "" : text;
    }

    private void requireAtMost(int limit, int steps) {
        if (steps > limit) {
            Layout.Field column = field.orElseThrow();
            throw layout.questions.ask(
                    "a series may have at most " + MAX_CENSUSES + " steps, and " + quote(column.heading())
                            + " has more",
                    ReadOptions.NONE.withColumn(column.column().toString(), Layout.NONE),
                    " to show all rows together");
        }
    }

    /** Makes the whole list one step of a series. */
    void label(String label) {
        labels = List.of(label);
    }

    /** They are in order, and there are none in a list that is of no particular time. */
    List<String> labels() {
        return labels;
    }

    /** An index into {@link #labels()}, or {@link #NONE}; 0 for every row of a list that is no series. */
    int of(int row) {
        return labels.size() < 2 ? 0 : yearOf(row) < 0 ? NONE : censusOfYear[yearOf(row)];
    }

    /** Returns a number for the row's year, before years are joined into censuses; -1 if it has none. */
    int yearOf(int row) {
        return years.ofRow(row);
    }

    /** The row of the same stem in the latest earlier year that has it; -1 if there is none. */
    int previous(int row) {
        return labels.size() < 2 ? -1 : previous[row];
    }

    void settle(Points places, Plots plots, Notes notes) {
        List<Integer> order = IntStream.range(0, years.all.isEmpty() ? 0 : places.size())
                .filter(row -> places.has(row) && yearOf(row) >= 0)
                .map(this::yearOf)
                .distinct()
                .boxed()
                .sorted(Comparator.comparing(years.all::get, IN_TIME))
                .toList();
        if (order.size() < 2) {
            order.stream().filter(year -> !is(Column.DATE)).forEach(year -> label(years.all.get(year)));
            return;
        }
        rankOfYear = new int[years.all.size()];
        IntStream.range(0, order.size()).forEach(rank -> rankOfYear[order.get(rank)] = rank);
        int[] rows = IntStream.range(0, places.size())
                .filter(row -> places.has(row) && yearOf(row) >= 0)
                .mapToLong(row -> (long) rank(row) << ROW_BITS | row)
                .sorted()
                .mapToInt(Censuses::lowBits)
                .toArray();
        previous = linkStems(rows, places, plots);
        split(order, rows);
        String heading = field.orElseThrow().heading();
        if (labels.isEmpty()) {
            notes.note("no tree comes twice under " + quote(heading) + ", so all are shown together; --column census="
                    + String.join("_", Headings.words(heading)) + " makes a series of it");
        }
    }

    private int rank(int row) {
        return rankOfYear[yearOf(row)];
    }

    private static int lowBits(long packed) {
        return (int) packed & ((1 << ROW_BITS) - 1);
    }

    /** A year begins a census if enough of its trees were already seen since the last one began. */
    private void split(List<Integer> order, int[] rows) {
        boolean remeasured = linked(previous) >= RECURRING * rows.length;
        List<String> found = new ArrayList<>();
        censusOfYear = new int[years.all.size()];
        Arrays.fill(censusOfYear, NONE);
        for (int rank = 0, start = 0, at = 0; rank < order.size(); rank++) {
            int size = 0;
            int seen = 0;
            for (; at < rows.length && rank(rows[at]) == rank; at++, size++) {
                seen += previous[rows[at]] >= 0 && rank(previous[rows[at]]) >= start ? 1 : 0;
            }
            String year = years.all.get(order.get(rank));
            if (rank == 0 || is(Column.CENSUS) || (remeasured && seen > RECURRING * size)) {
                start = rank;
                found.add(year);
            } else {
                found.set(found.size() - 1, years.all.get(order.get(start)) + "-" + year);
            }
            censusOfYear[order.get(rank)] = found.size() - 1;
        }
        requireAtMost(MAX_CENSUSES, found.size());
        labels = found.size() > 1 ? found : List.of();
    }

    /** Follows stems by position and tag, by plot and tag, or by position: whichever finds the most of them again. */
    private int[] linkStems(int[] rows, Points places, Plots plots) {
        if (!layout.has(Column.ID)) {
            return link(rows, places::key, false);
        }
        Cells.Cursor cell =
                layout.table.column(layout.all(Column.ID).get(0).index()).cursor();
        long[] tags = IntStream.range(0, places.size())
                .mapToLong(row -> cell.next().length() == 0 ? places.key(row) : cell.hash())
                .toArray();
        return Stream.of(
                        link(rows, row -> 31 * places.key(row) + tags[row], false),
                        link(rows, row -> tags[row] * 0x9e3779b97f4a7c15L + plots.of(row), true),
                        link(rows, places::key, false))
                .reduce((first, later) -> linked(later) > linked(first) ? later : first)
                .orElseThrow();
    }

    private static long linked(int[] earlier) {
        return IntStream.of(earlier).filter(row -> row >= 0).count();
    }

    /**
     * Finds for each row the last of an earlier year that has the same key.
     *
     * @param rows in the order of their years
     * @param unique whether keys that mostly repeat within a year, like the tree numbers of separate plots, tell nothing
     */
    private int[] link(int[] rows, IntToLongFunction key, boolean unique) {
        long[] sorted = IntStream.range(0, rows.length)
                .mapToLong(i -> Hash.of(key.applyAsLong(rows[i]), 0, 0) << ROW_BITS | i)
                .sorted()
                .toArray();
        int[] earlier = new int[layout.table.size()];
        Arrays.fill(earlier, -1);
        int repeated = 0;
        for (int i = 1; i < sorted.length; i++) {
            int row = rows[lowBits(sorted[i])];
            int before = rows[lowBits(sorted[i - 1])];
            if (key.applyAsLong(row) == key.applyAsLong(before)) {
                repeated += rank(row) == rank(before) ? 1 : 0;
                earlier[row] = rank(row) == rank(before) ? -1 : before;
            }
        }
        if (unique && repeated > RECURRING * rows.length) {
            Arrays.fill(earlier, -1);
        }
        return earlier;
    }

    private static double numberIn(String label) {
        Matcher number = NUMBER.matcher(label);
        return number.find() ? Double.parseDouble(number.group()) : Double.POSITIVE_INFINITY;
    }
}
