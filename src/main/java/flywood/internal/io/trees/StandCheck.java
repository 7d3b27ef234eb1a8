package flywood.internal.io.trees;

import static flywood.internal.io.Messages.quote;
import static java.util.stream.Collectors.joining;

import flywood.internal.io.trees.Layout.Basis;
import flywood.internal.io.trees.StandFigures.Figure;
import flywood.internal.world.Status;
import flywood.io.ReadOptions;
import flywood.world.World;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/**
 * Checks the finished stand, whichever columns it came from. If it is impossible, other units are tried on those columns
 * whose unit is least sure, and the ones that give the most usual stand are offered.
 */
final class StandCheck {
    /** A unit that the file states is questioned only by a figure this many times out of its range. */
    private static final double GROSS = 2;

    /** The square metres a hectare that all but the densest forests stay under. */
    private static final double USUAL_BASAL_AREA = 120;

    /** The diameter over the height of a tall tree that only a baobab passes. */
    private static final double STOUTEST = 0.25;

    /** The median and the greatest height that most stands stay under. */
    private static final double USUAL_METERS = 30;

    private static final double USUAL_TALLEST_METERS = 50;

    /**
     * Units for trunks, heights and crowns that lists have together.
     *
     * @param rarity is added to a stand's {@link StandFigures#oddness}
     */
    private record Units(String trunk, String height, String crown, double rarity) {
        String of(Column column) {
            return column.isTrunk() ? trunk : column.isCrown() ? crown : height;
        }
    }

    private static final Units CUSTOMARY = new Units("in", "ft", "ft", 0);
    private static final List<Units> SYSTEMS = List.of(
            new Units("cm", "m", "m", 0),
            new Units("mm", "m", "m", 0),
            new Units("m", "m", "m", 0.2),
            CUSTOMARY,
            new Units("cm", "dm", "dm", 1),
            new Units("mm", "dm", "dm", 1),
            new Units("cm", "cm", "cm", 1),
            new Units("mm", "cm", "cm", 1),
            new Units("cm", "dm", "m", 1.5),
            new Units("mm", "dm", "m", 1.5),
            new Units("cm", "cm", "m", 1.5),
            new Units("cm", "m", "dm", 1.5),
            new Units("cm", "m", "cm", 1.5),
            new Units("in", "m", "m", 2),
            new Units("cm", "ft", "ft", 2));

    private final TreeList list;
    private final Layout layout;
    private final Sizes sizes;
    private final Positions positions;
    private final Optional<World> terrain;
    private final StandFigures figures;

    StandCheck(TreeList list, Layout layout, Sizes sizes, Positions positions, Optional<World> terrain) {
        this.list = list;
        this.layout = layout;
        this.sizes = sizes;
        this.positions = positions;
        this.terrain = terrain;
        figures = new StandFigures(list, sizes);
    }

    void run() {
        sizes.of(Column.CROWN_RATIO).forEach(this::settleRatio);
        Elevations elevations = new Elevations(list, figures, terrain);
        sizes.of(Column.TOP_ELEVATION).forEach(elevations::subtractGround);
        sizes.of(Column.HEIGHT, Column.Z).forEach(elevations::requireHeights);
        if (layout.dialect.use() == Dialect.Use.SOMETIMES) {
            sizes.of(Column.DBH).filter(dbh -> dbh.basis == Basis.USUAL).forEach(this::tryDialect);
        }
        figures.worst().ifPresentOrElse(this::explain, this::requireNoCustomaryReading);
        sizes.all.forEach(Measure::checkRange);
        if (hasBareGrid() && sizes.of(Column.HEIGHT).anyMatch(height -> height.isIn("ft"))) {
            list.warn("its heights are in feet, but its positions have no unit and are taken as metres; --units xy=ft"
                    + " says otherwise");
        }
        Tally giants = new Tally();
        Tally highCrowns = new Tally();
        for (int row = 0; row < list.size(); row++) {
            double height = sizes.height(row);
            if (height > StandFigures.TALLEST_METERS
                    || (height > 10 && sizes.dbh(row) > STOUTEST * height && list.status(row) == Status.LIVE)) {
                giants.add(list.line(row));
            }
            if (sizes.get(Column.CROWN_BASE, row) > sizes.height(row)) {
                highCrowns.add(list.line(row));
            }
        }
        giants.report("trees that are too tall, or too thick for their height, to be likely", list::warn);
        sizes.of(Column.CROWN_BASE).forEach(base -> base.isLossy |= highCrowns.count() > 0);
    }

    private void settleRatio(Measure ratio) {
        double high = figures.quantile(ratio::get, 0.99);
        if (high > 1.5) {
            ratio.setFactor(high > 10 ? 0.01 : 0.1);
            list.note("crown ratios are read as " + (high > 10 ? "percentages" : "tenths"));
        }
    }

    /** ForestGEO measures stems from 1 cm up, so a few that are all 10 or more could be in either unit. */
    private void tryDialect(Measure dbh) {
        String usual = dbh.unit();
        boolean impossible = figures.worst().isPresent();
        boolean unclear = list.size() < StandFigures.FEWEST_FOR_A_STAND && figures.quantile(dbh::get, 0) >= 0.0999;
        dbh.setUnit(layout.dialect.dbh());
        if (impossible && figures.worst().isEmpty()) {
            dbh.basis = Basis.DIALECT;
            return;
        }
        boolean possible = figures.worst().isEmpty();
        dbh.setUnit(usual);
        if (unclear && possible) {
            throw ask(
                    quote(dbh.field.heading()) + " has no unit, and " + layout.dialect.name() + " uses more than one",
                    List.of(dbh),
                    new Units(layout.dialect.dbh(), "", "", 0));
        }
    }

    /** The columns of lengths whose unit rests on no more than this. */
    private List<Measure> unsure(Basis most) {
        return sizes.all.stream()
                .filter(measure -> measure.column().isSize() && measure.column().isLength())
                .filter(measure -> measure.basis.compareTo(most) <= 0 && measure.column() != Column.TOP_ELEVATION)
                .toList();
    }

    /** Measures the stand with some columns in other units, and then puts them back. */
    private double trying(List<Measure> measures, Units units, DoubleSupplier measurement) {
        List<String> before = measures.stream().map(Measure::unit).toList();
        measures.forEach(measure -> measure.setUnit(units.of(measure.column())));
        double result = measurement.getAsDouble();
        IntStream.range(0, before.size()).forEach(i -> measures.get(i).setUnit(before.get(i)));
        return result;
    }

    /** Returns infinity for units that leave the stand impossible. */
    private double oddness(List<Measure> measures, Units units) {
        return trying(
                measures,
                units,
                () -> figures.worst().isPresent() ? Double.POSITIVE_INFINITY : units.rarity + figures.oddness());
    }

    private void explain(Figure fault) {
        // A list that turns its trees was laid out by a program or a designer, who may mean what no forest does.
        boolean gross =
                fault.excess() > GROSS && list.size() >= StandFigures.FEWEST_FOR_A_STAND && !list.has(Column.ROTATION);
        List<Measure> involved = unsure(Basis.OPTION).stream()
                .filter(measure -> fault.columns().test(measure.column()))
                .toList();
        String problem = involved.isEmpty() ? fault.toString() : "with " + listed(involved) + ", " + fault;
        Basis presumed = layout.dialect.use() == Dialect.Use.ALWAYS ? Basis.USUAL : Basis.DIALECT;
        for (Basis most : gross ? List.of(presumed, Basis.FILE) : List.of(presumed)) {
            List<Measure> measures = unsure(most);
            SYSTEMS.stream()
                    .min(Comparator.comparing(units -> oddness(measures, units)))
                    .filter(units -> Double.isFinite(oddness(measures, units)))
                    .ifPresent(units -> {
                        throw ask(problem, measures, units);
                    });
        }
        if (gross && involved.stream().noneMatch(measure -> measure.basis == Basis.OPTION)) {
            throw layout.questions.ask(
                    problem + ", and no other unit explains it",
                    "if the positions are not metres give --crs, if plots or censuses are piled up give --column"
                            + " plot=HEADING or --column census=HEADING, and if all is right state a unit with --units");
        }
        list.warn("this is hardly a real stand: " + problem);
    }

    /** Feet and inches often make a possible stand in metric units too, so they are asked about where they are likely. */
    private void requireNoCustomaryReading() {
        List<Measure> measures = unsure(Basis.USUAL);
        List<Measure> stated = unsure(Basis.OPTION).stream()
                .filter(each -> !measures.contains(each))
                .toList();
        boolean beside = stated.stream().anyMatch(each -> each.isIn("ft"))
                || (!stated.isEmpty() && stated.stream().allMatch(each -> each.isIn("in")));
        boolean likely = beside || (stated.isEmpty() && !measures.isEmpty() && UnitedStates.holds(positions.all()));
        if (measures.isEmpty() || !likely || !Double.isFinite(oddness(measures, CUSTOMARY))) {
            return;
        }
        String problem = "no unit is given for "
                + measures.stream().map(each -> quote(each.field.heading())).collect(joining(" and "))
                + ", and feet and inches are as likely as metres and centimetres, since the list "
                + (beside ? "has " + listed(stated) : "is from the United States");
        // Heights alone, as from lidar, are believed if they are those of a usual stand. In feet it would be a low one.
        boolean usualHeights =
                measures.stream().noneMatch(measure -> measure.column().isTrunk())
                        && figures.quantile(sizes::height, 0.5) < USUAL_METERS
                        && figures.quantile(sizes::height, 0.99) < USUAL_TALLEST_METERS;
        if (beside || !usualHeights) {
            throw ask(problem, measures, CUSTOMARY);
        }
        list.warn(problem + "; metres are taken, and --units height=ft says otherwise");
    }

    /** Whether the trees stand on a plot's own grid, whose unit nothing states. */
    private boolean hasBareGrid() {
        return terrain.isEmpty()
                && positions
                        .chosen()
                        .filter(pair -> pair.isLocal() && pair.columns().unit().isEmpty())
                        .isPresent();
    }

    private static String listed(List<Measure> measures) {
        return measures.stream()
                .map(measure -> quote(measure.field.heading()) + measure.inUnit())
                .collect(joining(" and "));
    }

    private RuntimeException ask(String problem, List<Measure> measures, Units units) {
        ReadOptions answer = ReadOptions.NONE;
        for (Measure measure : measures) {
            if (!measure.isIn(units.of(measure.column()))) {
                answer = answer.withUnit(measure.column().toString(), units.of(measure.column()));
            }
        }
        // A plot that is measured in feet is mapped in feet, unless that would crowd it.
        if (hasBareGrid()
                && units.height.equals("ft")
                && !(trying(measures, units, figures::basalArea) > USUAL_BASAL_AREA * 0.3048 * 0.3048)) {
            answer = answer.withUnit(ReadOptions.XY, "ft");
        }
        String asRead = measures.stream()
                .filter(measure -> !measure.isIn(units.of(measure.column())))
                .map(measure -> measure.column() + "=" + measure.unit())
                .distinct()
                .collect(joining(","));
        boolean mayBeGirths = "mm".equals(answer.units().get(Column.DBH.toString()));
        return layout.questions.ask(
                problem,
                answer,
                " (or " + asRead + " in the same way if that is right after all"
                        + (mayBeGirths ? "; and if they are girths, give that heading for girth with --column)" : ")"));
    }
}
