package flywood.internal.io.trees;

import java.util.Collections;
import java.util.List;

/**
 * What a kind of table takes for granted, by tables/dialects.csv: FIA's DIA is in inches, though no heading says so. An
 * empty unit leaves the usual one.
 */
record Dialect(String name, List<String> telltales, String dbh, String girth, String lengths, Use use) {
    /** How reliably tables of this kind use the dialect's units. */
    enum Use {
        ALWAYS,
        /** They hold unless the stand would be impossible. */
        MOSTLY,
        /** They hold only where the usual units would make the stand impossible. */
        SOMETIMES
    }

    private static final Dialect PLAIN = new Dialect("", List.of(), "", "", "", Use.MOSTLY);
    private static final List<Dialect> ALL = Separated.builtIn("dialects.csv").stream()
            .map(row -> new Dialect(
                    row.get(0),
                    Headings.lettersOfEach(row.get(1)),
                    row.get(2),
                    row.get(3),
                    row.get(4),
                    Use.valueOf(row.get(5))))
            .toList();

    /** Takes the {@link Headings#letters} of a table's headings. */
    static Dialect of(List<String> letters) {
        return ALL.stream()
                .filter(dialect -> !Collections.disjoint(dialect.telltales, letters))
                .findFirst()
                .orElse(PLAIN);
    }

    String unit(Column column) {
        return column == Column.DBH ? dbh : column == Column.GIRTH ? girth : column.isLength() ? lengths : "";
    }
}
