package flywood.io.trees;

import flywood.io.Crs;
import flywood.io.ReadOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A table with columns for each year, such as dbh_2010 and dbh_2015, seen as one with a row for each year. */
final class WideTable implements Table {
    private static final Pattern DATED = Pattern.compile("(.*\\D)((?:19|20)\\d\\d)(\\D*)");

    private final Table wide;
    private final List<Integer> shared = new ArrayList<>();
    private final List<String> measures = new ArrayList<>();
    /** For each year, where each of the measures is. */
    private final Map<String, Map<String, Integer>> years = new TreeMap<>();

    private final List<String> headings = new ArrayList<>();

    private WideTable(Table wide, ReadOptions options) {
        this.wide = wide;
        Set<Column> undated = EnumSet.noneOf(Column.class);
        wide.headings().forEach(heading -> columnOf(heading).ifPresent(undated::add));
        options.columns().keySet().forEach(name -> Column.named(name).ifPresent(undated::add));
        for (int i = 0; i < wide.headings().size(); i++) {
            Matcher parts = DATED.matcher(wide.headings().get(i));
            String measure = parts.matches() ? parts.group(1).replaceFirst("[ _.]$", "") + parts.group(3) : "";
            if (columnOf(measure)
                    .filter(column -> varies(column) && !undated.contains(column))
                    .isPresent()) {
                years.computeIfAbsent(parts.group(2), year -> new TreeMap<>(String.CASE_INSENSITIVE_ORDER))
                        .put(measure, i);
                if (measures.stream().noneMatch(measure::equalsIgnoreCase)) {
                    measures.add(measure);
                }
            } else {
                shared.add(i);
                headings.add(wide.headings().get(i));
            }
        }
        headings.addAll(measures);
        headings.add(years.size() > 1 ? "census_no" : "year_measured");
    }

    /** The table itself, unless it is wide. */
    static Table lengthen(Table table, ReadOptions options) {
        WideTable longer = new WideTable(table, options);
        return longer.years.isEmpty() ? table : longer;
    }

    private static Optional<Column> columnOf(String heading) {
        return Headings.meaning(heading).map(Headings.Meaning::column);
    }

    private static boolean varies(Column column) {
        return column.isNumber() || column == Column.STATUS || column == Column.CONDITION;
    }

    @Override
    public void scan(Predicate<Fields> visitor) {
        Fields longRow = new Fields();
        wide.scan(row -> years.entrySet().stream().allMatch(year -> {
            longRow.clear(row.line(), row.offset());
            shared.forEach(field -> longRow.add(row, field));
            boolean measured = years.size() == 1;
            for (String measure : measures) {
                int field = year.getValue().getOrDefault(measure, -1);
                longRow.add(row, field);
                measured |= !Fields.isMissing(row.text(field));
            }
            longRow.add(year.getKey());
            return !measured || visitor.test(longRow);
        }));
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>(wide.notes());
        if (years.size() > 1) {
            notes.add("the headings end in years, so a tree is in each year for which it has a value");
        }
        return notes;
    }

    @Override
    public Path file() {
        return wide.file();
    }

    @Override
    public List<String> headings() {
        return headings;
    }

    @Override
    public long headerLine() {
        return wide.headerLine();
    }

    @Override
    public Crs geometryCrs() {
        return wide.geometryCrs();
    }

    @Override
    public boolean mayGroupWithPoints() {
        return wide.mayGroupWithPoints();
    }
}
