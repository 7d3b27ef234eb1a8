package flywood.io.trees;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a kind of table takes for granted, by tables/dialects.csv: FIA's DIA is in inches, though no heading says so.
 *
 * @param columns headings that mean something only here, by column
 * @param units by column; one that ends in a question mark holds only where the usual unit cannot
 */
record Dialect(String name, List<String> telltales, Map<String, String> columns, Map<String, String> units) {
    private static final Dialect PLAIN = new Dialect("", List.of(), Map.of(), Map.of());
    private static final List<Dialect> ALL = Separated.builtIn("dialects.csv").stream()
            .map(row ->
                    new Dialect(row.get(0), Headings.lettersOfEach(row.get(1)), pairs(row.get(2)), pairs(row.get(3))))
            .toList();

    static Dialect of(List<String> headings) {
        List<String> letters = headings.stream().map(Headings::letters).toList();
        return ALL.stream()
                .filter(dialect -> !Collections.disjoint(dialect.telltales, letters))
                .findFirst()
                .orElse(PLAIN);
    }

    /** Empty where the dialect says nothing certain. */
    String unit(Column column) {
        String unit = units.getOrDefault(column.toString(), "");
        return unit.endsWith("?") ? "" : unit;
    }

    boolean mayUse(Column column, String unit) {
        return (unit + "?").equals(units.get(column.toString()));
    }

    private static Map<String, String> pairs(String text) {
        return Pattern.compile("(\\S+)=(\\S+)")
                .matcher(text)
                .results()
                .collect(Collectors.toUnmodifiableMap(pair -> pair.group(1), pair -> pair.group(2)));
    }
}
