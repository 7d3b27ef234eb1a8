package flywood.io.trees;

import static flywood.io.BadFileException.quote;

import flywood.io.BadFileException;
import flywood.io.Extent;
import flywood.io.trees.Layout.Field;
import flywood.world.Status;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Holds a list's sizes against what trees can be, to catch units that its headings do not state, and slips of the pen. */
final class SizeChecks {
    private static final int SAMPLE_ROWS = 10_000;
    /** The tallest trees reach 116 m, and few stands 60. */
    private static final double TALLEST_METERS = 120;

    private static final double TALLEST_STAND_METERS = 65;
    /** Diameter over height. Old stands average up to 0.03, and more once broken; dense young ones about 0.008. */
    private static final double STOUTEST = 0.08;

    private static final double STOUTEST_DEAD = 0.2;
    private static final double MOST_SLENDER = 0.005;
    private static final double THICKEST_METERS = 4;
    private static final double THICKEST_STAND_METERS = 1.2;
    /** Square metres of stem in a square metre of ground: more than twice that of old redwoods. */
    private static final double GREATEST_BASAL_AREA = 0.1;

    private static final int FEWEST_FOR_A_STAND = 30;
    /** Of a column's values. So few impossible ones are slips, and more are a misreading. */
    private static final double RARE = 0.005;

    private final TreeList list;
    private final Table table;
    private final Layout layout;
    private final Measures measures;

    SizeChecks(TreeList list, Table table, Layout layout, Measures measures) {
        this.measures = measures;
        this.list = list;
        this.table = table;
        this.layout = layout;
    }

    void run() {
        settleCrownRatio();
        Optional<Field> height = layout.first(Column.HEIGHT).or(() -> layout.first(Column.Z));
        Optional<Field> dbh = layout.first(Column.DBH);
        if (height.isPresent() && dbh.isPresent() && checkProportions(height.get(), dbh.get())) {
            dbh = Optional.empty();
        }
        height.filter(this::isAssumed).ifPresent(this::checkHeights);
        dbh.filter(this::isAssumed).ifPresent(this::checkDiameters);
        layout.all().stream().filter(field -> field.column().isNumber()).forEach(this::checkRange);
    }

    private boolean isAssumed(Field field) {
        return !field.stated() && layout.dialect().unit(field.column()).isEmpty();
    }

    /** By chance, since every so many rows might all be of one census. */
    private IntStream sampleRows() {
        return list.size() <= SAMPLE_ROWS
                ? IntStream.range(0, list.size())
                : new SplittableRandom(1).ints(SAMPLE_ROWS, 0, list.size());
    }

    /** Positive values, in order. */
    private double[] sample(Column column) {
        return sampleRows()
                .mapToDouble(row -> list.get(column, row))
                .filter(value -> value > 0)
                .sorted()
                .toArray();
    }

    private static double quantile(double[] sorted, double share) {
        return sorted.length == 0 ? Double.NaN : sorted[(int) (share * (sorted.length - 1))];
    }

    private void settleCrownRatio() {
        double high = quantile(sample(Column.CROWN_RATIO), 0.99);
        if (high > 1.5) {
            measures.scale(Column.CROWN_RATIO, high > 10 ? 0.01 : 0.1);
            list.note("crown ratios are read as " + (high > 10 ? "percentages" : "tenths"));
        }
    }

    /** Returns whether enough trees have both sizes to tell. */
    private boolean checkProportions(Field height, Field dbh) {
        int[] rows = sampleRows()
                .filter(row -> list.get(height.column(), row) > 2 && list.get(Column.DBH, row) > 0)
                .toArray();
        int[] live = IntStream.of(rows)
                .filter(row -> list.status(row) == Status.LIVE)
                .toArray();
        int[] judged = live.length > 0 ? live : rows;
        if (judged.length == 0) {
            return false;
        }
        double stoutness = trimmedMean(Column.DBH, judged) / trimmedMean(height.column(), judged);
        if (stoutness > (live.length > 0 ? STOUTEST : STOUTEST_DEAD) && isAssumed(dbh)) {
            millimetres(dbh, "is far too thick for these heights");
        } else if (stoutness < MOST_SLENDER / 8 && isAssumed(dbh)) {
            throw ask(dbh, "is far too thin for these heights", "--units dbh=m");
        } else if (stoutness < MOST_SLENDER && trimmedMean(height.column(), judged) > 6) {
            if (isAssumed(height)) {
                String both = isAssumed(dbh) ? " --units dbh=in" : "";
                throw ask(height, "is far too tall for these diameters", "--units " + height.column() + "=ft" + both);
            } else if (isAssumed(dbh)) {
                throw ask(dbh, "is far too thin for these heights", "--units dbh=in");
            }
        } else if (isAssumed(dbh) && height.unit().startsWith("f")) {
            throw ask(dbh, "would be odd beside heights in feet", "--units dbh=in");
        }
        return true;
    }

    private double trimmedMean(Column column, int[] rows) {
        return IntStream.of(rows)
                .mapToDouble(row -> list.get(column, row))
                .sorted()
                .limit(rows.length - (long) (RARE * rows.length))
                .average()
                .orElseThrow();
    }

    private void checkHeights(Field height) {
        double[] heights = sample(height.column());
        if (quantile(heights, 0.5) > TALLEST_STAND_METERS || quantile(heights, 0.99) > TALLEST_METERS) {
            String remedy = height.column() == Column.Z
                    ? "--column z=none if it is an elevation, or --units z=ft"
                    : "--units height=" + (quantile(heights, 0.5) > 300 ? "cm" : "ft");
            throw ask(height, "is taller than trees are", remedy);
        }
    }

    /** With no heights to compare. */
    private void checkDiameters(Field dbh) {
        double[] diameters = sample(Column.DBH);
        if (quantile(diameters, 0.5) > THICKEST_STAND_METERS
                || quantile(diameters, 0.99) > THICKEST_METERS
                || (diameters.length >= FEWEST_FOR_A_STAND && basalAreaShare() > GREATEST_BASAL_AREA)) {
            millimetres(dbh, "is thicker than a stand can be");
        } else if (layout.dialect().mayUse(Column.DBH, "mm")
                && diameters.length < FEWEST_FOR_A_STAND
                && quantile(diameters, 0) >= 0.0999) {
            throw ask(
                    dbh, "may be wrong, for " + layout.dialect().name() + " often uses millimetres", "--units dbh=mm");
        } else if (quantile(diameters, 0.5) < 0.008 && quantile(diameters, 0.99) < 0.025) {
            throw ask(dbh, "is no more than twigs", "--units dbh=m");
        }
    }

    private double basalAreaShare() {
        double basalArea = IntStream.range(0, list.size())
                .filter(row -> list.status(row) == Status.LIVE && list.get(Column.DBH, row) < Column.DBH.highest)
                .mapToDouble(row -> Status.basalAreaSquareMeters(list.get(Column.DBH, row)))
                .sum();
        Extent plot = list.extent().grown(2);
        return basalArea / Math.max(1, list.censuses().size()) / (plot.width() * plot.depth());
    }

    private void millimetres(Field dbh, String symptom) {
        if (!layout.dialect().mayUse(Column.DBH, "mm")) {
            throw ask(dbh, symptom, "--units dbh=mm");
        }
        measures.scale(Column.DBH, 0.1);
        list.note(quote(dbh.heading()) + " is read as millimetres, which "
                + layout.dialect().name() + " uses: as centimetres it " + symptom);
    }

    private BadFileException ask(Field field, String symptom, String remedy) {
        return table.refusal("in " + field.unit() + ", " + quote(field.heading()) + " " + symptom + "; give " + remedy
                + ", or --units " + field.column() + "=" + field.unit() + " if that is right");
    }

    private void checkRange(Field field) {
        Column column = field.column();
        double lowest = column.isAngle() && column != Column.LEAN ? -column.highest : 0;
        Tally outside = new Tally();
        int given = 0;
        double first = 0;
        for (int row = 0; row < list.size(); row++) {
            double value = list.get(column, row);
            given += Double.isNaN(value) ? 0 : 1;
            if (value < lowest || value > column.highest * 1.000001) {
                first = outside.count() == 0 ? measures.raw(column, row) : first;
                outside.add(list.line(row));
                measures.clear(column, row);
            }
        }
        double factor = measures.factor(column);
        String range = String.format(Locale.ROOT, "%.0f to %.0f", lowest / factor, column.highest / factor);
        if (outside.count() > RARE * given) {
            throw new BadFileException(
                    list.file(),
                    outside.firstLine(),
                    (float) first + " under " + quote(field.heading()) + " is outside " + range
                            + "; correct it, write NA, or give --column " + column + "=none"
                            + (field.unit().isEmpty() ? "" : " or --units " + column + "=UNIT"));
        }
        outside.report(
                "values of " + quote(field.heading()) + " taken as missing for being outside " + range, list::note);
    }
}
