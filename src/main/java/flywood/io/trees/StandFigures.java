package flywood.io.trees;

import flywood.world.Status;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The figures by which a forester would judge whether a list, as it is now read, can be a real stand. */
final class StandFigures {
    /** The tallest trees reach 116 m. */
    static final double TALLEST_METERS = 120;

    /** Figures by the hectare mean little for fewer trees. */
    static final int FEWEST_FOR_A_STAND = 30;

    private static final int SAMPLE_ROWS = 10_000;
    private static final Predicate<Column> HEIGHTS =
            column -> column.isSize() && !column.isTrunk() && !column.isCrown();

    /**
     * One figure, and the range that real stands keep to.
     *
     * @param value NaN where the list cannot give it
     * @param typical what a usual stand has, by which the likeliest units are chosen; NaN where it tells nothing
     * @param symptom a format for the value
     * @param columns those whose units decide it
     */
    record Figure(double value, double low, double typical, double high, String symptom, Predicate<Column> columns) {
        /** How many times too large or small it is; up to 1 if it is possible. */
        double excess() {
            return Double.isNaN(value) ? 0 : Math.max(value / high, low / value);
        }

        @Override
        public String toString() {
            return String.format(Locale.ROOT, symptom, value);
        }
    }

    /** The rows that are judged. They are drawn by chance, since every so many might all be of one census. */
    final int[] sample;

    private final TreeList list;
    private final Sizes sizes;
    private final int[] live;

    StandFigures(TreeList list, Sizes sizes) {
        this.list = list;
        this.sizes = sizes;
        sample = (list.size() <= SAMPLE_ROWS
                        ? IntStream.range(0, list.size())
                        : new SplittableRandom(1).ints(SAMPLE_ROWS, 0, list.size()))
                .toArray();
        live = IntStream.of(sample)
                .filter(row -> list.status(row) == Status.LIVE && !Double.isNaN(list.x(row)))
                .toArray();
    }

    /** The limits are wide of real stands. Old redwoods come nearest, and their users can state their units. */
    List<Figure> all() {
        IntToDoubleFunction stoutness = row -> sizes.height(row) > 2 ? 100 * sizes.dbh(row) / sizes.height(row) : 0;
        IntToDoubleFunction base = row -> sizes.get(Column.CROWN_BASE, row) / sizes.height(row);
        boolean ofLive = quantile(live, stoutness, 0.5) > 0;
        double stout = quantile(ofLive ? live : sample, stoutness, 0.5);
        double height = quantile(sizes::height, 0.5);
        double unpaired = Double.isNaN(stout) ? 100 : Double.NaN;
        Predicate<Column> both = HEIGHTS.or(Column::isTrunk);
        double none = Double.NaN;
        return List.of(
                new Figure(height, 0, 18, 65, "half the trees are over %.0f m tall", HEIGHTS),
                new Figure(
                        quantile(sizes::height, 0.99),
                        0,
                        none,
                        TALLEST_METERS,
                        "the tallest trees are %.0f m",
                        HEIGHTS),
                // Saplings are thin at breast height, and dead trees are thick for what is left of them.
                new Figure(
                        stout,
                        height > 6 ? 0.5 : 0.06,
                        1.5,
                        ofLive ? 8 : 20,
                        "trunks are %.2f cm thick for each metre of height",
                        both),
                new Figure(
                        unpaired * quantile(sizes::dbh, 0.5),
                        0,
                        25,
                        120,
                        "half the trunks are over %.0f cm thick",
                        Column::isTrunk),
                new Figure(
                        unpaired * quantile(sizes::dbh, 0.99),
                        2.5,
                        none,
                        400,
                        "the thickest trunks are %.1f cm",
                        Column::isTrunk),
                new Figure(
                        basalArea(), 0, none, 250, "the basal area is %,.0f square metres a hectare", Column::isTrunk),
                new Figure(
                        quantile(row -> sizes.crownWidth(row) / sizes.height(row), 0.5),
                        0.02,
                        0.4,
                        3,
                        "crowns are %.2f times as wide as the trees are tall",
                        HEIGHTS.or(Column::isCrown)),
                new Figure(
                        quantile(sizes::crownWidth, 0.5),
                        0,
                        none,
                        30,
                        "half the crowns are over %.0f m wide",
                        Column::isCrown),
                new Figure(
                        IntStream.of(sample)
                                                .mapToDouble(base)
                                                .filter(ratio -> ratio > 1)
                                                .count()
                                        < 2
                                ? none
                                : quantile(base, 0.5),
                        0,
                        none,
                        1.01,
                        "crowns start at %.1f times the height of their trees",
                        HEIGHTS.or(Column::isCrown)),
                new Figure(
                        perHectare(row -> sizes.height(row) > 10 || sizes.dbh(row) > 0.1 ? 1 : 0),
                        0,
                        none,
                        15_000,
                        "there are %,.0f grown trees a hectare",
                        Column::isSize));
    }

    /** The figure that is furthest out of its range, if any is. */
    Optional<Figure> worst() {
        return all().stream().filter(figure -> figure.excess() > 1).max(Comparator.comparing(Figure::excess));
    }

    /** How far the stand is from a typical one, as the sum of the logarithms of the ratios. */
    double oddness() {
        return all().stream()
                .mapToDouble(figure -> Math.abs(Math.log(figure.value / figure.typical)))
                .filter(Double::isFinite)
                .sum();
    }

    /** In square metres a hectare. A few impossible trunks are slips, and do not count. */
    double basalArea() {
        double thickest = quantile(sizes::dbh, 0.995);
        return perHectare(row -> sizes.dbh(row) <= thickest ? Status.basalAreaSquareMeters(sizes.dbh(row)) : 0);
    }

    private double perHectare(IntToDoubleFunction ofTree) {
        if (live.length < FEWEST_FOR_A_STAND || list.isSample()) {
            return Double.NaN;
        }
        // The margin gives a row of trees a width.
        var plot = list.extent().grown(2);
        double sum = IntStream.of(live).mapToDouble(ofTree).sum() * list.size() / sample.length;
        return sum / Math.max(1, list.censuses().size()) / (plot.width() * plot.depth() / 10_000);
    }

    /** Only values above 0 count. Returns NaN if there are none. */
    double quantile(IntToDoubleFunction value, double fraction) {
        return quantile(sample, value, fraction);
    }

    private static double quantile(int[] rows, IntToDoubleFunction value, double fraction) {
        double[] sorted = IntStream.of(rows)
                .mapToDouble(value)
                .filter(each -> each > 0 && Double.isFinite(each))
                .sorted()
                .toArray();
        return sorted.length == 0 ? Double.NaN : sorted[(int) Math.round(fraction * (sorted.length - 1))];
    }
}
