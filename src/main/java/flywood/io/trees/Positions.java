package flywood.io.trees;

import flywood.io.BadFileException;
import flywood.io.Crs;
import flywood.io.Extent;
import flywood.world.CoordinateSystem;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Chooses among a table's pairs of coordinates, and takes the chosen one to map metres. */
final class Positions {
    /** A pair that is trusted less must put this many times more trees on the terrain. */
    private static final double CLEARLY_MORE = 1.1;

    private static final double METERS_IN_A_DEGREE = 111_200;
    private static final int SAMPLE_ROWS = 4000;

    private final TreeList list;
    private final Plots plots;
    private final Censuses censuses;
    private final List<Coordinates> pairs;
    private Optional<Coordinates> chosen = Optional.empty();

    /** @param pairs best first; none where the trees have only a distance and an azimuth */
    Positions(TreeList list, List<Coordinates> pairs, Plots plots, Censuses censuses) {
        this.list = list;
        this.plots = plots;
        this.censuses = censuses;
        this.pairs = new ArrayList<>(pairs);
        this.pairs.removeIf(pair -> list.size() > 0 && pair.points().placed() == 0);
        if (this.pairs.stream().anyMatch(pair -> !isOfPlots(pair))) {
            this.pairs.removeIf(this::isOfPlots);
        } else if (!this.pairs.isEmpty() && !plots.arePolar() && plots.count() > 0) {
            throw new BadFileException(
                    list.file(),
                    this.pairs.get(0).columns().name() + " are the same for many trees, so they are positions of plots;"
                            + " add each tree's own, as NEON's adjEasting and adjNorthing are");
        }
    }

    private boolean isOfPlots(Coordinates pair) {
        return rowsPerPosition(pair) >= (plots.arePolar() ? 2 : 6);
    }

    /** Within one year. */
    private double rowsPerPosition(Coordinates pair) {
        Set<List<Number>> distinct = new HashSet<>();
        int placed = 0;
        for (int row = 0; row < list.size() && placed < SAMPLE_ROWS; row++) {
            if (!Double.isNaN(pair.points().x(row))) {
                distinct.add(List.of(pair.points().x(row), pair.points().y(row), censuses.yearOf(row)));
                placed++;
            }
        }
        return placed / (double) Math.max(1, distinct.size());
    }

    boolean uses(int column) {
        return !plots.arePolar()
                && chosen.filter(pair ->
                                pair.columns().x() == column || pair.columns().y() == column)
                        .isPresent();
    }

    /** Without a terrain, the pair to trust is one that places the trees on Earth, and that most rows have. */
    private Optional<Coordinates> alone() {
        if (chosen.isEmpty()) {
            List<Coordinates> order =
                    new ArrayList<>(pairs.stream().map(Coordinates::asTheyLook).toList());
            order.sort(Comparator.comparing(this::doubt));
            chosen = order.stream()
                    .reduce((first, later) -> later.points().placed()
                                    > CLEARLY_MORE * first.points().placed()
                            ? later
                            : first);
        }
        return chosen;
    }

    private int doubt(Coordinates pair) {
        if (pair.columns().rank() == PositionColumns.GEOMETRY_RANK) {
            return 0;
        }
        if (pair.crs().isDegrees()) {
            return 3;
        }
        return isNotInMeters(pair) || plots.overlap(pair.points()) ? 4 : pair.isLocal() ? 2 : 1;
    }

    /** Whether the table's degrees show that a pair of no stated unit is in feet, as State Plane coordinates are. */
    private boolean isNotInMeters(Coordinates pair) {
        Extent own = pair.points().extent();
        return !pair.crs().isKnown()
                && pair.columns().unit().isEmpty()
                && pairs.stream().filter(other -> other.crs().isDegrees()).anyMatch(other -> {
                    Extent box = other.points().extent();
                    double degrees = Math.hypot(box.width() * Math.cos(Math.toRadians(box.south())), box.depth());
                    return Math.hypot(own.width(), own.depth()) > 2 * METERS_IN_A_DEGREE * degrees;
                });
    }

    /** The map that suits these trees where there is no terrain. */
    CoordinateSystem ownMap() {
        try {
            return alone().filter(pair -> pair.crs().isKnown())
                    .map(pair -> pair.crs().mapAround(pair.points().extent()))
                    .orElse(CoordinateSystem.UNKNOWN);
        } catch (IllegalArgumentException e) {
            throw new BadFileException(list.file(), e.getMessage() + "; " + giveCrs(), e);
        }
    }

    private String giveCrs() {
        return "say which system they are in, as in --crs " + list.file().getFileName() + ":EPSG:26910";
    }

    /** On flat ground, whose map may be that of another list. */
    Points onFlatGround(CoordinateSystem map) {
        Optional<Coordinates> pair = alone();
        if (list.size() > 0
                && pair.filter(own -> own.crs().isKnown()).isEmpty()
                && Crs.of(map).isDegrees()) {
            throw new BadFileException(
                    list.file(),
                    "another list is in degrees, and these positions state no coordinate system; " + giveCrs());
        }
        Points places = pair.map(own -> place(own, map)).orElseGet(this::aroundOrigin);
        boolean local = pair.map(Coordinates::isLocal).orElse(true);
        boolean piled = local && ((pair.isEmpty() && plots.count() > 1) || plots.overlap(places));
        describe();
        return piled ? plots.sideBySide(places, list) : places;
    }

    /** @param land in map metres */
    Points onTerrain(CoordinateSystem map, Extent land) {
        if (pairs.isEmpty()) {
            throw new BadFileException(
                    list.file(),
                    "its trees have only a distance and an azimuth; add their plot's x and y, or open it without a terrain");
        }
        boolean onEarth = !map.definition().isEmpty();
        List<Coordinates> readings = new ArrayList<>(pairs);
        pairs.stream()
                .filter(pair -> onEarth && !Crs.of(map).isDegrees() && pair.mayBeDegrees())
                .forEach(pair -> readings.add(pair.inDegrees()));
        if (readings.stream().anyMatch(pair -> !pair.crs().isDegrees())) {
            readings.removeIf(pair -> pair.crs().isDegrees() && !onEarth);
        }
        Points best = new Points();
        int most = 0;
        for (Coordinates pair : readings) {
            if (CLEARLY_MORE * most < list.size()) {
                Points places = place(pair, map);
                int on = places.countWithin(land);
                if (on > CLEARLY_MORE * most) {
                    chosen = Optional.of(pair);
                    best = places;
                    most = on;
                }
            }
        }
        if (most == 0 && list.size() > 0) {
            throw missed(readings, map, land);
        }
        describe();
        return best;
    }

    private Points place(Coordinates pair, CoordinateSystem map) {
        try {
            Points places = pair.toMap(map);
            return plots.arePolar() && isOfPlots(pair) ? plots.around(places, list) : places;
        } catch (IllegalArgumentException e) {
            // One that another thread threw comes wrapped in its own kind.
            Throwable own = e.getCause() instanceof IllegalArgumentException ? e.getCause() : e;
            throw new BadFileException(list.file(), String.valueOf(own.getMessage()), e);
        }
    }

    private Points aroundOrigin() {
        Points origins = new Points();
        for (int row = 0; row < list.size(); row++) {
            origins.add(0, 0);
        }
        return plots.around(origins, list);
    }

    private BadFileException missed(List<Coordinates> readings, CoordinateSystem map, Extent land) {
        Coordinates first = readings.get(0);
        String remedy = "give both in the same coordinates, or " + giveCrs();
        for (Coordinates pair : readings) {
            if (place(new Coordinates(pair.columns(), pair.points().swapped(), pair.crs()), map)
                            .countWithin(land)
                    > 0) {
                remedy = pair.columns().name() + " would fit the other way round, so exchange their headings";
            }
        }
        if (first.isLocal() && !first.mayBeDegrees()) {
            remedy = "they look like a plot's own, so add map coordinates or open the list without the terrain";
        }
        return new BadFileException(
                list.file(),
                "no tree is on the terrain: " + first.columns().name() + " cover "
                        + first.points().extent()
                        + ", and the terrain " + land.toOwn(map) + (map.name().isEmpty() ? "" : " in " + map.name())
                        + "; " + remedy);
    }

    private void describe() {
        chosen.ifPresent(pair -> {
            String system = pair.crs().isKnown()
                    ? (pair.crs().equals(pair.columns().crs()) || !pair.crs().isDegrees()
                                    ? "in "
                                    : "which look like degrees, in ")
                            + pair.crs().name()
                    : pair.columns()
                            .unit()
                            .map(unit -> "in " + unit)
                            .orElse("taken to be in the map's own coordinates");
            if (pairs.size() > 1
                    || pair.crs().isKnown()
                    || !Headings.letters(pair.columns().name()).matches("x(m|ft|)andy\\1")) {
                list.note("positions are " + pair.columns().name() + ", " + system
                        + (pairs.size() > 1 ? "; --column x=HEADING chooses another pair" : ""));
            }
            if (!plots.arePolar() && rowsPerPosition(pair) >= 1.8) {
                list.note(
                        "many rows share a position; if they are not stems of one tree but its censuses, give --column census=HEADING");
            }
        });
    }
}
