package flywood.io;

import static flywood.io.BadFileException.quote;
import static java.util.stream.Collectors.joining;

import flywood.io.TableLayout.Field;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tree list in delimited text: a row of headings from {@link Column}, then a row for each tree. */
public final class TreeTable {
    private static final Set<String> MISSING = Set.of(
            "", "na", "n/a", "#n/a", "<na>", "nan", "null", "none", "\\n", "-", "--", "\u2013", "\u2014", ".", "?");
    /** Stands of the stoutest trees average about 0.03; millimetres read as centimetres give 0.1 and more. */
    private static final double GREATEST_DBH_PER_HEIGHT = 0.08;

    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#N/A|#\\S+[!?]");
    private static final char NO_MARK = '\uffff';

    private final Path file;
    private final TableLayout layout;
    /** In the order of {@link Column}, so x and y come first. */
    private final Field[] fields;

    private final @Nullable Notation notation;
    private final int lastField;
    private final char plainMark;
    private final TreeList list;
    private final Tally unplaced = new Tally();
    private final Tally grouped = new Tally();
    private final Tally remarks = new Tally();
    private final Tally cutShort = new Tally();

    private TreeTable(Path file, TableLayout layout) {
        this.file = file;
        this.layout = layout;
        this.fields = layout.fields().values().toArray(Field[]::new);
        this.lastField = Arrays.stream(fields).mapToInt(Field::index).max().orElseThrow();
        this.notation = layout.provenNotation(file);
        // Semicolons are the mark of places where 1.234 may be a thousand and more, so there a point must be proven
        // too.
        this.plainMark = notation != null ? notation.mark : layout.separator() == ';' ? NO_MARK : '.';
        this.list = new TreeList(file, layout.fields().keySet());
    }

    public static TreeList read(Path file) {
        return new TreeTable(file, TableLayout.of(file)).read();
    }

    private TreeList read() {
        Fields.scan(file, layout.separator(), record -> {
            if (record.line() > layout.headerLine() && record.filledCount() > 0) {
                if (isRemark(record)) {
                    remarks.add(record.line());
                } else {
                    add(record);
                }
            }
            return true;
        });
        if (list.size() == 0 && unplaced.count() > 0) {
            throw new BadFileException(file, "no row has both an x and a y");
        }
        requirePlausibleDiameters();
        writeNotes();
        return list;
    }

    /** A comment, or the headings again where files were joined. A tag or a spreadsheet's error may start with # too. */
    private boolean isRemark(Fields record) {
        Field x = fields[0];
        if (!Double.isNaN(plainNumber(record, x))) {
            return layout.separator() == ' ' && record.text(0).equals("#");
        }
        String first = record.text(0);
        return (first.startsWith("#") && !SPREADSHEET_ERROR.matcher(first).matches())
                || record.text(x.index()).equals(x.heading());
    }

    private double plainNumber(Fields record, Field field) {
        return record.number(field.index(), plainMark);
    }

    private void add(Fields record) {
        int expected = layout.headings().size();
        // Between spaces a missing value leaves no trace, so a short row cannot be matched to its headings.
        if (record.filledCount() > expected || (layout.separator() == ' ' && record.count() < expected)) {
            throw new BadFileException(
                    file,
                    record.line(),
                    "this row has " + record.filledCount() + " values under " + expected + " headings"
                            + (layout.separator() == ',' ? "; decimal commas need semicolons between values" : ""));
        }
        if (record.count() <= lastField) {
            cutShort.add(record.line());
        }
        double x = measure(record, fields[0]);
        double y = measure(record, fields[1]);
        if (Double.isNaN(x + y)) {
            unplaced.add(record.line());
            return;
        }
        list.add(record.line());
        list.set(Column.X, x);
        list.set(Column.Y, y);
        for (int i = 2; i < fields.length; i++) {
            Column column = fields[i].meaning().column();
            list.set(column, column == Column.SPECIES ? species(record, fields[i]) : measure(record, fields[i]));
        }
    }

    private double species(Fields record, Field field) {
        String name = record.text(field.index());
        return isMissing(name) ? Double.NaN : list.speciesIndex(name, record.line());
    }

    private double measure(Fields record, Field field) {
        double number = plainNumber(record, field);
        if (Double.isNaN(number)) {
            number = unusual(record, field);
        }
        Column column = field.meaning().column();
        double value = number * field.meaning().factor();
        if (value < column.lowest || value > column.highest) {
            throw refusal(
                    record,
                    field,
                    String.format(
                            Locale.ROOT,
                            "is outside %.0f to %.0f; write NA for no value, or end the heading in its unit, such as _mm",
                            column.lowest / field.meaning().factor(),
                            column.highest / field.meaning().factor()));
        }
        return value;
    }

    /** A value that is missing, has its thousands grouped, or is no number. */
    private double unusual(Fields record, Field field) {
        String text = record.text(field.index());
        if (isMissing(text)) {
            return Double.NaN;
        }
        double number = (notation == null ? Notation.POINT : notation).parse(text);
        double otherwise = (notation == Notation.COMMA ? Notation.POINT : Notation.COMMA).parse(text);
        if (Double.isNaN(number)) {
            String mark = notation == Notation.COMMA ? "comma" : "point";
            throw refusal(
                    record,
                    field,
                    Double.isNaN(otherwise)
                            ? "is not a number"
                            : "does not have a decimal " + mark + " like the numbers before it");
        }
        if (notation == null && number != otherwise) {
            throw refusal(
                    record, field, "could have decimals or thousands after its mark; save the list with two decimals");
        }
        grouped.add(record.line());
        return number;
    }

    private static boolean isMissing(String text) {
        return MISSING.contains(text.toLowerCase(Locale.ROOT));
    }

    private void requirePlausibleDiameters() {
        Field dbh = layout.fields().get(Column.DBH);
        double heightMeters = list.summary(Column.HEIGHT).getAverage();
        if (dbh != null
                && !dbh.meaning().statesUnit()
                && heightMeters > 0
                && list.summary(Column.DBH).getAverage() > GREATEST_DBH_PER_HEIGHT * heightMeters) {
            throw new BadFileException(
                    file,
                    layout.headerLine(),
                    "as centimetres, " + quote(dbh.heading()) + " is very thick for these heights;"
                            + " head the column dbh_mm or dbh_cm to settle it");
        }
    }

    private void writeNotes() {
        String assumed = Arrays.stream(fields)
                .filter(field -> field.meaning().rank() > 0 && !field.heading().equalsIgnoreCase(usualHeading(field)))
                .map(field -> quote(field.heading()) + " as " + meaning(field))
                .collect(joining(", "));
        if (!assumed.isEmpty()) {
            list.note("read " + assumed);
        }
        if (!layout.unused().isEmpty()) {
            list.note("columns not used: " + quote(String.join(", ", layout.unused())));
        }
        grouped.report("numbers read as having their thousands grouped", list::note);
        remarks.report("lines skipped as comments or repeated headings", list::note);
        cutShort.report("rows that end early, whose last values are taken as missing", list::note);
        unplaced.report("rows left out for having no position", list::note);
        if (list.size() == 0) {
            list.note("there are no trees under the headings");
        }
    }

    private static String usualHeading(Field field) {
        return field.meaning().column().usualHeading();
    }

    private static String meaning(Field field) {
        return field.meaning().statesUnit() ? usualHeading(field).replaceFirst("_[a-z]+$", "") : usualHeading(field);
    }

    private BadFileException refusal(Fields record, Field field, String problem) {
        return new BadFileException(
                file, record.line(), field.heading() + " " + quote(record.text(field.index())) + " " + problem);
    }
}
