package flywood.internal.io.trees;

import static flywood.internal.io.Messages.quote;

import flywood.internal.io.Decimals;
import flywood.internal.io.LengthUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one column's numbers in order. Its first unambiguous number decides the decimal mark. */
final class Numbers {
    /** What {@link #next} returns for text that is no number. */
    static final double UNREADABLE = Double.NEGATIVE_INFINITY;

    private static final char NO_MARK = '\uffff';
    private static final String NUMBER = "\\d{1,9}(?:[.,]\\d{1,20})?";
    private static final String UNIT = "[cmd]?m|met(?:er|re)s?|ft|foot|feet|in|inch|inches|['\"\u2032\u2033%\u00b0]";

    /** A number with a unit, or a class such as "11-15 m", "up to 5" or "30+". */
    private static final Pattern MEASUREMENT = Pattern.compile("(?iu)(?:(?<below><=?|\u2264|under|up to|bis|unter|tot"
            + "|moins de)|>=?|\u2265|~|ca?\\.?|about|over|ab|\u00fcber|plus de|de)? ?(?<low>" + NUMBER + ") ?(?<first>"
            + UNIT + ")?(?: ?(?:[-\u2013\u00e0a]|to|bis|tot|till) ?<?(?<high>" + NUMBER + "))? ?\\+? ?(?<unit>" + UNIT
            + ")?\\.?\\+?");

    private static final Pattern COLOR = Pattern.compile("#\\p{XDigit}{6}");

    final Tally grouped = new Tally();

    /** The unit that the last cell named, if any. */
    @Nullable
    LengthUnit unit;

    /** Whether the last cell was a class, whose middle was taken. */
    boolean wasClass;

    private final Layout layout;
    private final int column;
    private final List<Integer> numberColumns;
    private final Cells.Cursor cell;
    private @Nullable Notation notation;
    private int row = -1;

    /** How the last missing value was written. A third of a column may be, and all alike. */
    private int gapLength;

    private long gapHash;

    /** @param numberColumns all that hold numbers, which may settle the decimal mark where this one cannot */
    Numbers(Layout layout, int column, List<Integer> numberColumns) {
        this.layout = layout;
        this.column = column;
        this.numberColumns = numberColumns;
        cell = layout.table.column(column).cursor();
    }

    /** Whether text is more than a plain number: it has a unit, or is a class. */
    static boolean isMeasurement(String text) {
        return Double.isNaN(roughly(text)) && MEASUREMENT.matcher(text).matches();
    }

    /** A plain number in either notation, or NaN. It is for judging a column, and not for reading it. */
    static double roughly(String text) {
        double number = Notation.POINT.parse(text);
        return Double.isNaN(number) ? Notation.COMMA.parse(text) : number;
    }

    /** Returns NaN for a missing value, and {@link #UNREADABLE} for other text. */
    double next() {
        row++;
        unit = null;
        wasClass = false;
        if (cell.next().length() == 0 || (cell.length() == gapLength && cell.hash() == gapHash)) {
            return Double.NaN;
        }
        double number = cell.number(notation == null ? NO_MARK : notation.mark);
        if (!Double.isNaN(number)) {
            return number;
        }
        String text = cell.text();
        if (!Double.isNaN(roughly(text))) {
            return parse(text);
        }
        text = Fields.label(text);
        if (text.isEmpty()) {
            gapLength = cell.length();
            gapHash = cell.hash();
            return Double.NaN;
        }
        Matcher parts = MEASUREMENT.matcher(text);
        return parts.matches() ? measurement(parts) : UNREADABLE;
    }

    /** The same for a colour such as #808080. */
    double nextColor() {
        row++;
        String text = cell.next().text();
        if (COLOR.matcher(text).matches()) {
            return HexFormat.fromHexDigits(text, 1, text.length());
        }
        return Fields.label(text).isEmpty() ? Double.NaN : UNREADABLE;
    }

    private double measurement(Matcher parts) {
        String name = parts.group("unit") == null ? parts.group("first") : parts.group("unit");
        if (name != null) {
            unit = LengthUnit.named(name.replaceFirst("['\u2032]", "ft").replaceFirst("[\"\u2033]", "in"))
                    .orElse(null);
        }
        double low = parse(parts.group("low"));
        double high = parts.group("high") == null ? low : parse(parts.group("high"));
        wasClass = high != low || parts.start("low") > 0 || parts.group().contains("+");
        return high < low ? UNREADABLE : ((parts.group("below") == null ? low : 0) + high) / 2;
    }

    private double parse(String text) {
        double asPoint = Notation.POINT.parse(text);
        double asComma = Notation.COMMA.parse(text);
        if (notation == null && asPoint != asComma) {
            notation = Notation.provenBy(text).orElseGet(() -> notationOfTable(text));
        }
        double number = notation == Notation.COMMA ? asComma : asPoint;
        if (Double.isNaN(number)) {
            String mark = notation == Notation.COMMA ? "comma" : "point";
            throw refusal("does not have a decimal " + mark + " like the numbers before it", "correct it");
        }
        if (Double.isNaN(Decimals.parse(text, notation == null ? NO_MARK : notation.mark))) {
            grouped.add(layout.table.line(row));
        }
        return number;
    }

    /** For a number such as 1.234, which could be in either notation: the first elsewhere that can be in only one. */
    private Notation notationOfTable(String text) {
        Optional<Notation> proven = Stream.concat(Stream.of(column), numberColumns.stream())
                .flatMap(index -> layout.table.column(index).sample().stream())
                .flatMap(value -> Notation.provenBy(value).stream())
                .findFirst();
        if (proven.isEmpty() && (layout.table.mayGroupWithPoints || text.contains(","))) {
            throw refusal("could have decimals or thousands after its mark", "save the list with two decimals");
        }
        return proven.orElse(Notation.POINT);
    }

    /** Refuses the list for the last cell. */
    RuntimeException refusal(String problem, String remedy) {
        return layout.questions.ask(
                layout.table.line(row),
                quote(cell.text()) + " under " + quote(layout.table.headings.get(column)) + " " + problem,
                remedy);
    }
}
