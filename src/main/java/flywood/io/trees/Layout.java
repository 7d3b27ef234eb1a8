package flywood.io.trees;

import static flywood.io.BadFileException.quote;
import static java.util.stream.Collectors.joining;

import flywood.io.ReadOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Which column of a table holds what, and in which unit: by the options, then the headings, then the dialect. */
final class Layout {
    static final int MAX_COLUMNS = 2_000;

    /** As the heading in --column, it turns a column off. */
    private static final String NONE = "none";

    private static final Set<Column> SEVERAL = Set.of(Column.SPECIES, Column.STATUS, Column.CONDITION);
    private static final Set<Column> SAVED_TEXT = Set.of(Column.SPECIES, Column.STATUS, Column.CENSUS);
    private static final Set<String> AXES = Set.of("x", "y");

    /** @param stated whether an option or the heading gives the unit */
    record Field(Column column, int index, String heading, String unit, boolean stated) {
        double factor() {
            return column.factor(unit).orElseThrow();
        }
    }

    private final Table table;
    private final ReadOptions options;
    private final Dialect dialect;
    private final List<String> letters;
    private final Map<Column, List<Field>> fields = new EnumMap<>(Column.class);

    Layout(Table table, ReadOptions options) {
        this.table = table;
        this.options = options;
        if (table.headings().size() > MAX_COLUMNS) {
            throw table.refusal("a list may have at most " + MAX_COLUMNS + " columns");
        }
        dialect = Dialect.of(table.headings());
        letters = table.headings().stream().map(Headings::letters).toList();
        requireKnownNames();
        List<Optional<Headings.Meaning>> meanings =
                table.headings().stream().map(Headings::meaning).toList();
        for (Column column : Column.values()) {
            fields.put(column, find(column, meanings));
        }
        if (!options.columns().containsKey(Column.Z.toString())
                && (has(Column.HEIGHT) || has(Column.DBH) || has(Column.GIRTH))) {
            fields.remove(Column.Z);
        }
        if (!has(Column.DISTANCE) || !has(Column.AZIMUTH)) {
            fields.keySet().removeAll(Set.of(Column.DISTANCE, Column.AZIMUTH, Column.SUBPLOT));
        }
        if (isSaved()) {
            fields.keySet().removeIf(column -> !column.isHeldByRow() && !SAVED_TEXT.contains(column));
        }
    }

    /** Whether {@link TreeCsv} wrote the table, whose own columns then overrule the imported ones behind them. */
    boolean isSaved() {
        return has(Column.DRAWN_AS);
    }

    Dialect dialect() {
        return dialect;
    }

    boolean has(Column column) {
        return !all(column).isEmpty();
    }

    Optional<Field> first(Column column) {
        return all(column).stream().findFirst();
    }

    /** Best first. Only species and statuses have more than one. */
    List<Field> all(Column column) {
        return fields.getOrDefault(column, List.of());
    }

    List<Field> all() {
        return fields.values().stream().flatMap(List::stream).toList();
    }

    List<Integer> numberColumns(List<PositionColumns> pairs) {
        List<Integer> indices = new ArrayList<>();
        pairs.forEach(pair -> indices.addAll(List.of(pair.x(), pair.y())));
        all().stream().filter(field -> field.column().isNumber()).forEach(field -> indices.add(field.index()));
        return indices;
    }

    /** Those whose text may have to be kept, as a tree's row cannot hold it. */
    int[] keptColumns(List<PositionColumns> pairs) {
        Set<Integer> held = new HashSet<>();
        for (Field field : all()) {
            boolean differs = field.column() == Column.HEIGHT && has(Column.BROKEN_HEIGHT);
            if ((field.column().isHeldByRow() && !differs) || (field.column() == Column.CENSUS && isSaved())) {
                held.add(field.index());
            }
        }
        if (pairs.size() == 1 && !has(Column.DISTANCE)) {
            held.addAll(List.of(pairs.get(0).x(), pairs.get(0).y()));
        }
        return IntStream.range(0, table.headings().size())
                .filter(column -> !held.contains(column))
                .toArray();
    }

    /** Where the heading that --column gives for a name is; empty if it gives none. */
    Optional<Integer> chosen(String name) {
        return Optional.ofNullable(options.columns().get(name)).map(heading -> {
            int exact = table.headings().indexOf(heading);
            int index = exact >= 0 ? exact : letters.indexOf(Headings.letters(heading));
            if (index < 0) {
                throw table.refusal("--column " + name + "=" + heading + " names none of the headings, which are "
                        + headings(table) + "; --column FILE:" + name + "=HEADING is for one file alone");
            }
            return index;
        });
    }

    static String headings(Table table) {
        return quote(String.join(", ", table.headings()));
    }

    private void requireKnownNames() {
        Set<String> names = new HashSet<>(options.columns().keySet());
        names.removeAll(AXES);
        Set<String> measures = new HashSet<>(options.units().keySet());
        measures.removeAll(Set.of(ReadOptions.XY, ReadOptions.ELEVATION));
        names.addAll(measures);
        for (String name : names) {
            Column column = Column.named(name)
                    .orElseThrow(() -> table.refusal("--column and --units know no " + quote(name)
                            + "; the names are x and y (xy for their unit), "
                            + Arrays.stream(Column.values())
                                    .map(Column::toString)
                                    .collect(joining(", "))));
            String unit = options.units().get(name);
            if (unit != null && column.factor(unit).isEmpty()) {
                throw table.refusal("--units: " + quote(unit) + " is not a unit of " + name);
            }
        }
    }

    private List<Field> find(Column column, List<Optional<Headings.Meaning>> meanings) {
        String name = column.toString();
        if (NONE.equals(options.columns().get(name)) && !letters.contains(NONE)) {
            return List.of();
        }
        Optional<Integer> chosen = chosen(name);
        if (chosen.isPresent()) {
            String ending = meanings.get(chosen.get())
                    .map(Headings.Meaning::unit)
                    .orElseGet(() -> Headings.unitOf(table.headings().get(chosen.get())));
            return List.of(field(column, chosen.get(), column.factor(ending).isPresent() ? ending : ""));
        }
        List<Integer> found = new ArrayList<>();
        for (int i = 0; i < meanings.size(); i++) {
            if (meanings.get(i).filter(meaning -> meaning.column() == column).isPresent() && !isChosen(i)) {
                found.add(i);
            }
        }
        found.sort(Comparator.comparing(i -> meanings.get(i).orElseThrow().rank()));
        if (found.size() > 1 && column.isNumber() && letters.get(found.get(0)).equals(letters.get(found.get(1)))) {
            throw twice(table, found.get(1));
        }
        int implied = letters.indexOf(dialect.columns().getOrDefault(name, "?"));
        if (found.isEmpty() && implied >= 0) {
            return List.of(field(column, implied, ""));
        }
        return found.stream()
                .limit(SEVERAL.contains(column) ? found.size() : 1)
                .map(i -> field(column, i, meanings.get(i).orElseThrow().unit()))
                .toList();
    }

    static RuntimeException twice(Table table, int index) {
        return table.refusal("two columns are headed " + quote(table.headings().get(index))
                + "; rename one, or choose with --column");
    }

    private boolean isChosen(int index) {
        return options.columns().values().stream().map(Headings::letters).anyMatch(letters.get(index)::equals);
    }

    private Field field(Column column, int index, String unitInHeading) {
        String stated = options.units().getOrDefault(column.toString(), unitInHeading);
        String implied = dialect.unit(column).isEmpty() ? column.usualUnit : dialect.unit(column);
        return new Field(
                column, index, table.headings().get(index), stated.isEmpty() ? implied : stated, !stated.isEmpty());
    }
}
