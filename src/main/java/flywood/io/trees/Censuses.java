package flywood.io.trees;

import static flywood.io.BadFileException.quote;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToLongFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Splits a table into its censuses. A census column is believed. Years and dates may instead be those of planting, or of
 * one long census, so neighbouring ones are joined unless the same trees come in both.
 */
public final class Censuses {
    /** Where a row is in no census of a series. */
    public static final int NONE = -1;
    /** Numbers by their value, and before any text. */
    public static final Comparator<String> IN_TIME = Comparator.comparingDouble(Censuses::numberIn);

    static final int MAX_CENSUSES = 256;

    private static final Pattern YEAR = Pattern.compile("(?<!\\d)((?:1[6-9]|2[0-4])\\d\\d)(?:\\d{4})?(?!\\d)");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,15}");
    /** Of a year's rows. A few may share a position or a tag by chance. */
    private static final double RECURRING_SHARE = 0.05;
    /** More years than this, with no tree twice, are years of planting. */
    private static final int MOST_SEPARATE_YEARS = 8;

    private static final int LABEL_BITS = 12;

    private final Table table;
    private final Optional<Layout.Field> field;
    private final Optional<Layout.Field> idField;
    private final Names names = new Names();
    private final Labels rows;
    private final Ints ids = new Ints();
    private List<String> labels = List.of();
    private int[] censusOfName = new int[0];

    Censuses(Table table, Layout layout) {
        this.table = table;
        field = layout.first(Column.CENSUS).or(() -> layout.first(Column.YEAR)).or(() -> layout.first(Column.DATE));
        idField = field.isEmpty() ? Optional.empty() : layout.first(Column.ID);
        rows = new Labels(field.stream().toList(), texts -> index(texts.get(0)));
    }

    private boolean is(Column column) {
        return field.isPresent() && field.get().column() == column;
    }

    private int index(String text) {
        Matcher year = YEAR.matcher(text);
        int index = names.indexOf(is(Column.CENSUS) ? text : year.find() ? year.group(1) : is(Column.DATE) ? "" : text);
        if (names.size() > (is(Column.CENSUS) ? MAX_CENSUSES : 1000)) {
            throw tooMany();
        }
        return index;
    }

    private RuntimeException tooMany() {
        Layout.Field column = field.orElseThrow();
        return table.refusal("a series may have at most " + MAX_CENSUSES + " steps, and " + quote(column.heading())
                + " has more; --column " + column.column() + "=none shows all rows together");
    }

    void add(Fields row) {
        rows.add(row);
        if (idField.isPresent()) {
            ids.add(row.text(idField.get().index()).hashCode());
        }
    }

    /** Makes the whole list one step of a series. */
    void label(String label) {
        labels = List.of(label);
    }

    /** In order; empty for a list that is of no particular time. */
    List<String> labels() {
        return labels;
    }

    /** An index into {@link #labels()}, or {@link #NONE}; 0 for every row of a list that is no series. */
    int of(int row) {
        return labels.size() < 2 ? 0 : rows.get(row) < 0 ? NONE : censusOfName[rows.get(row)];
    }

    /** The same for rows of one year or date, before any are joined. */
    int yearOf(int row) {
        return rows.get(row);
    }

    /** @param places where each row's tree is */
    void settle(Points places, TreeList list) {
        if (names.size() == 0) {
            return;
        }
        List<Integer> order = IntStream.range(0, names.size())
                .boxed()
                .sorted(Comparator.comparing(names.all()::get, IN_TIME))
                .toList();
        boolean[] starts = is(Column.CENSUS) || order.size() == 1 ? null : findStarts(order, places);
        List<String> found = new ArrayList<>();
        censusOfName = new int[order.size()];
        String first = "";
        for (int i = 0; i < order.size(); i++) {
            String name = names.all().get(order.get(i));
            if (i == 0 || starts == null || starts[i]) {
                first = name;
                found.add(name);
            } else {
                found.set(found.size() - 1, first + "-" + name);
            }
            censusOfName[order.get(i)] = found.size() - 1;
        }
        if (found.size() > MAX_CENSUSES) {
            throw tooMany();
        }
        labels = found.size() > 1 || (order.size() == 1 && !is(Column.DATE)) ? found : List.of();
        String heading = field.orElseThrow().heading();
        if (found.size() == 1 && order.size() > 1) {
            list.note("no tree comes twice under " + quote(heading) + ", so all are shown together; --column census="
                    + heading.replaceAll("\\p{C}", "?") + " makes a series of it");
        }
    }

    /** Which of the years, in order, begins a census. */
    private boolean[] findStarts(List<Integer> order, Points places) {
        int[] rank = new int[order.size()];
        for (int i = 0; i < rank.length; i++) {
            rank[order.get(i)] = i;
        }
        int[] sizes = new int[rank.length];
        IntStream.range(0, places.size())
                .map(rows::get)
                .filter(name -> name >= 0)
                .forEach(name -> sizes[rank[name]]++);
        int[][] again = new int[rank.length][rank.length];
        int recurring = countRecurring(places::key, places.size(), rank, again, false);
        if (recurring < RECURRING_SHARE * places.size() && idField.isPresent()) {
            again = new int[rank.length][rank.length];
            recurring = countRecurring(ids::get, places.size(), rank, again, true);
        }
        boolean remeasured = recurring >= RECURRING_SHARE * places.size();
        boolean[] starts = new boolean[rank.length];
        for (int year = 1, start = 0; year < starts.length; year++) {
            int shared = Arrays.stream(again[year], start, year).sum();
            double gap = numberIn(names.all().get(order.get(year)))
                    - numberIn(names.all().get(order.get(year - 1)));
            boolean apart = is(Column.YEAR)
                    && (remeasured || idField.isEmpty())
                    && rank.length <= MOST_SEPARATE_YEARS
                    && gap != 1;
            starts[year] = apart || (remeasured && shared > RECURRING_SHARE * sizes[year]);
            start = starts[year] ? year : start;
        }
        return starts;
    }

    /**
     * Counts in {@code again[later][earlier]} the trees of a year that were last seen in an earlier one.
     *
     * @param unique whether keys that repeat within a year, like the tree numbers of separate plots, tell nothing
     */
    private int countRecurring(IntToLongFunction key, int size, int[] rank, int[][] again, boolean unique) {
        long[] sorted = IntStream.range(0, size)
                .filter(row -> rows.get(row) >= 0)
                .mapToLong(row -> key.applyAsLong(row) << LABEL_BITS | rank[rows.get(row)])
                .sorted()
                .toArray();
        int recurring = 0;
        int repeated = 0;
        int mask = (1 << LABEL_BITS) - 1;
        for (int i = 1; i < sorted.length; i++) {
            if (sorted[i] == sorted[i - 1]) {
                repeated++;
            } else if (sorted[i] >> LABEL_BITS == sorted[i - 1] >> LABEL_BITS) {
                again[(int) sorted[i] & mask][(int) sorted[i - 1] & mask]++;
                recurring++;
            }
        }
        return unique && repeated > recurring ? 0 : recurring;
    }

    private static double numberIn(String label) {
        Matcher number = NUMBER.matcher(label);
        return number.find() ? Double.parseDouble(number.group()) : Double.POSITIVE_INFINITY;
    }
}
