package flywood.io.trees;

import static flywood.io.BadFileException.quote;

import flywood.io.BadFileException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of a table. Each column has one decimal mark, which its first telling number settles. */
final class Numbers {
    private static final char NO_MARK = '\uffff';

    private final Table table;
    private final List<Integer> columns;
    private final @Nullable Notation[] notations;
    private final Tally grouped = new Tally();
    /** How the last missing value was written. A third of a column may be, and all alike. */
    private char[] gap = {};

    private boolean lookedAhead;
    private @Nullable Notation provenAhead;

    /** @param columns all that hold numbers */
    Numbers(Table table, List<Integer> columns) {
        this.table = table;
        this.columns = columns;
        notations = new Notation[table.headings().size()];
    }

    /** NaN where the value is missing. */
    double read(Fields row, int column) {
        int start = row.start(column);
        int end = row.end(column);
        if (start == end || Arrays.equals(row.chars(), start, end, gap, 0, gap.length)) {
            return Double.NaN;
        }
        Notation notation = notations[column];
        double number = row.number(column, notation == null ? NO_MARK : notation.mark);
        return Double.isNaN(number) ? unusual(row, column) : number;
    }

    /** A value that is missing, is the first with a mark, has its thousands grouped, or is no number. */
    private double unusual(Fields row, int column) {
        String text = row.text(column);
        if (Fields.isMissing(text)) {
            gap = text.toCharArray();
            return Double.NaN;
        }
        double asPoint = Notation.POINT.parse(text);
        double asComma = Notation.COMMA.parse(text);
        if (Double.isNaN(asPoint) && Double.isNaN(asComma)) {
            throw refusal(
                    row, column, "is not a number; correct it, write NA, or drop the column with --column NAME=none");
        }
        Notation notation = notations[column];
        if (notation == null && asPoint != asComma) {
            notation = Notation.provenBy(text).orElseGet(() -> ofTable(row, column));
            notations[column] = notation;
        }
        double number = notation == Notation.COMMA ? asComma : asPoint;
        if (Double.isNaN(number)) {
            String mark = notation == Notation.COMMA ? "comma" : "point";
            throw refusal(row, column, "does not have a decimal " + mark + " like the numbers before it");
        }
        if (notation == null || Double.isNaN(row.number(column, notation.mark))) {
            grouped.add(row.line());
        }
        return number;
    }

    /** For a number such as 1.234, which could be in either notation: the first elsewhere that can be in only one. */
    private Notation ofTable(Fields row, int column) {
        if (!lookedAhead) {
            lookedAhead = true;
            List<Notation> proven = new ArrayList<>();
            table.scan(other -> {
                columns.stream()
                        .filter(field -> Double.isNaN(other.number(field, NO_MARK)))
                        .map(field -> Notation.provenBy(other.text(field)))
                        .flatMap(Optional::stream)
                        .forEach(proven::add);
                return proven.isEmpty();
            });
            provenAhead = proven.isEmpty() ? null : proven.get(0);
        }
        if (provenAhead == null
                && (table.mayGroupWithPoints() || row.text(column).contains(","))) {
            throw refusal(
                    row, column, "could have decimals or thousands after its mark; save the list with two decimals");
        }
        return provenAhead == null ? Notation.POINT : provenAhead;
    }

    BadFileException refusal(Fields row, int column, String problem) {
        return new BadFileException(
                table.file(),
                row.line(),
                quote(row.text(column)) + " under " + quote(table.headings().get(column)) + " " + problem);
    }

    void report(TreeList to) {
        grouped.report("numbers read as having their thousands grouped", to::note);
    }
}
