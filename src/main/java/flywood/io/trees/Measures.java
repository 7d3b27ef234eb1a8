package flywood.io.trees;

import static java.util.Objects.requireNonNull;

import flywood.io.trees.Layout.Field;
import java.util.HexFormat;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The numbers of a tree list by column, as the file wrote them, and what takes each column to metres or degrees. */
@SuppressWarnings("EnumOrdinal") // The arrays live for one reading, and are asked a dozen times for each tree.
final class Measures {
    /** What stands for no value in programs that cannot leave a number out. */
    private static final Set<Double> PLACEHOLDERS = Set.of(-1.0, -9.0, -99.0, -999.0, -9999.0, -99999.0);

    private final Field[] fields;
    private final @Nullable Ints[] values = new Ints[Column.values().length];
    private final double[] factors = new double[values.length];
    private final Tally placeholders = new Tally();

    Measures(Layout layout) {
        fields =
                layout.all().stream().filter(field -> field.column().isNumber()).toArray(Field[]::new);
        for (Field field : fields) {
            values[field.column().ordinal()] = new Ints();
            factors[field.column().ordinal()] = field.factor();
        }
    }

    void add(Fields row, Numbers numbers) {
        for (Field field : fields) {
            Column column = field.column();
            boolean tint = column == Column.BARK_TINT || column == Column.LEAF_TINT;
            double value = tint ? color(row, field.index(), numbers) : numbers.read(row, field.index());
            if (value < 0 && !column.isAngle() && PLACEHOLDERS.contains(value)) {
                placeholders.add(row.line());
                value = Double.NaN;
            }
            of(column).addFloat(value);
        }
    }

    private static double color(Fields row, int field, Numbers numbers) {
        String text = row.text(field);
        if (text.length() == 7 && text.charAt(0) == '#') {
            try {
                return HexFormat.fromHexDigits(text, 1, 7);
            } catch (NumberFormatException e) {
                // Refused below, like any other text.
            }
        }
        if (Fields.isMissing(text)) {
            return Double.NaN;
        }
        throw numbers.refusal(row, field, "is not a colour such as #808080");
    }

    private Ints of(Column column) {
        return requireNonNull(values[column.ordinal()]);
    }

    /** As the file wrote it; NaN where it gives none. */
    float raw(Column column, int row) {
        Ints all = values[column.ordinal()];
        return all == null ? Float.NaN : all.getFloat(row);
    }

    double get(Column column, int row) {
        return raw(column, row) * factor(column);
    }

    double factor(Column column) {
        return factors[column.ordinal()];
    }

    void scale(Column column, double factor) {
        factors[column.ordinal()] *= factor;
    }

    void clear(Column column, int row) {
        of(column).clearFloat(row);
    }

    void report(TreeList to) {
        placeholders.report("sizes such as -1 or -999 taken as missing", to::note);
    }
}
