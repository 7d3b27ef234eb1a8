package flywood.internal.io.trees;

import static flywood.internal.io.Messages.quote;

import flywood.internal.io.Notes;
import flywood.internal.world.Records;
import flywood.internal.world.Status;
import flywood.io.Extent;
import flywood.io.ReadOptions;
import flywood.world.CoordinateSystem;
import flywood.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/**
 * What the rows of a {@link Table} mean as trees. They are kept by column, so that a row is no object. Call
 * {@link #locate} and then {@link #settle} before asking about them.
 */
public final class TreeList {
    private static final double ACRES_IN_A_HECTARE = 2.4710538;

    /** A stump whose row gives more has the height of the tree that it was. */
    private static final double TALLEST_STUMP_METERS = 2;

    /** A tree that is nearer to the rest than this is no stray. */
    private static final double NEAREST_STRAY_METERS = 50;

    /** Flat ground reaches this far for a stray. */
    private static final double FURTHEST_STRAY_METERS = 2000;

    final Table table;
    final Layout layout;
    private final Set<Column> columns = EnumSet.noneOf(Column.class);
    private final Sizes sizes;
    private final SpeciesColumns species;
    private final StatusColumns statuses;
    private final Labels.Names models;
    private final Censuses censuses;
    private final Plots plots;
    private final Positions positions;
    private Points places = Points.of(0, row -> 0, row -> 0);
    private BitSet strays = new BitSet();
    private Extent extent = places.extent();

    /** For each row of a series, the row that has its height and the one that has its diameter. */
    private int[] heightRows = {};

    private int[] dbhRows = {};

    TreeList(Table table, ReadOptions options, SpeciesTable known, Questions questions) {
        this.table = table;
        CodeSet.requireKnown(options, table);
        layout = new Layout(table, options, known, questions);
        layout.all().forEach(field -> columns.add(field.column()));
        List<Coordinates.Pair> pairs = Coordinates.pairsIn(layout);
        if (pairs.isEmpty() && !has(Column.DISTANCE)) {
            throw questions.ask(
                    "the list has no positions: it needs columns such as x and y, and the headings are "
                            + layout.headings(),
                    "--column x=HEADING --column y=HEADING names others");
        }
        List<Integer> numberColumns = new ArrayList<>();
        pairs.forEach(pair -> numberColumns.addAll(List.of(pair.x(), pair.y())));
        pairs.stream().limit(1).filter(pair -> pair.x() != pair.y()).forEach(pair -> {
            questions.rememberColumn("x", table.headings.get(pair.x()));
            questions.rememberColumn("y", table.headings.get(pair.y()));
        });
        new UnreadColumns(layout).requireNoneOverlooked(numberColumns);
        layout.all().stream()
                .filter(field -> field.column().isNumber())
                .forEach(field -> numberColumns.add(field.index()));

        List<Coordinates> coordinates = pairs.stream()
                .map(pair -> Coordinates.read(pair, layout, numberColumns, table.notes))
                .toList();
        sizes = new Sizes(layout, numberColumns, unplaced(coordinates));
        species = new SpeciesColumns(layout, known, table.notes);
        statuses = new StatusColumns(layout, table.notes);
        models = Labels.namesIn(layout, Column.DRAWN_AS);
        censuses = new Censuses(layout);
        plots = new Plots(layout);
        positions = new Positions(this, questions, coordinates, plots, censuses);
        if (size() == 0) {
            warn("there are no trees in it");
        }
    }

    private BitSet unplaced(List<Coordinates> pairs) {
        BitSet rows = new BitSet();
        boolean whole = pairs.isEmpty() || pairs.get(0).points().placed() == size();
        IntStream.range(0, whole ? 0 : size())
                .filter(row -> pairs.stream().noneMatch(pair -> pair.points().has(row)))
                .forEach(rows::set);
        return rows;
    }

    /** The map that suits these trees where there is no terrain. */
    public CoordinateSystem ownMap() {
        return positions.ownMap();
    }

    /**
     * Puts the trees on a map, and may be called again for another.
     *
     * @param land what the terrain covers, in map metres; empty on flat ground
     * @throws flywood.io.BadFileException if they miss the terrain
     */
    public void locate(CoordinateSystem map, Optional<Extent> land) {
        places = land.isPresent() ? positions.onTerrain(map, land.get()) : positions.onFlatGround(map);
        strays = places.strays(NEAREST_STRAY_METERS);
        extent = places.extent();
        if (!strays.isEmpty()) {
            Extent near = places.extentOf(row -> !strays.get(row)).grown(FURTHEST_STRAY_METERS);
            extent = places.extentOf(row -> near.contains(x(row), y(row)));
        }
    }

    /**
     * Settles the censuses and units, and checks the stand. Call it once, after the last {@link #locate}.
     *
     * @param terrain the world that the trees will stand in, unless its ground is only flat
     * @throws flywood.io.BadFileException if the stand is impossible, or could be read in more than one way
     */
    public void settle(Optional<World> terrain) {
        censuses.settle(places, plots, table.notes);
        new StandCheck(this, layout, sizes, positions, terrain).run();
        Tally far = new Tally();
        strays.stream().forEach(row -> far.add(line(row)));
        far.report(
                "trees that stand far from the rest, perhaps by a typing error, and add nothing to the area",
                this::warn);
        heightRows = lastMeasured(sizes::height, "height");
        dbhRows = lastMeasured(sizes::dbh, "diameter");
        sizes.describe(layout, table.notes);
        Set<String> read = new HashSet<>();
        layout.all().stream()
                .filter(field -> field.column() != Column.ID && field.column() != Column.PLOT)
                .forEach(field -> read.add(field.heading()));
        positions
                .chosen()
                .ifPresent(pair -> List.of(pair.columns().x(), pair.columns().y())
                        .forEach(index -> read.add(table.headings.get(index))));
        table.removeColumns(this::isRepeated);
        List<String> unread = table.headings.stream()
                .filter(heading -> !read.contains(heading))
                .toList();
        if (!unread.isEmpty()) {
            note("columns kept with each tree, but not drawn: " + quote(String.join(", ", unread)));
        }
    }

    /** Whether a saved list's own columns say all that this one does. */
    private boolean isRepeated(int index) {
        boolean own = layout.saved && TreeCsv.isOwnHeading(Headings.letters(table.headings.get(index)));
        return own
                || positions.repeats(index)
                || sizes.repeats(index)
                || species.repeats(index)
                || statuses.repeats(index);
    }

    /** Crews do not measure a stem that has died, or that they could not reach, so it keeps its last size. */
    private int[] lastMeasured(IntToDoubleFunction size, String name) {
        Tally carried = new Tally();
        int[] rows =
                IntStream.range(0, censuses.labels().size() < 2 ? 0 : size()).toArray();
        for (int row = 0; row < rows.length; row++) {
            boolean growing = status(row) == Status.LIVE && (sizes.height(row) > 0 || sizes.dbh(row) > 0);
            int earlier = row;
            while (!growing && status(row).isDrawn() && earlier >= 0 && !(size.applyAsDouble(earlier) > 0)) {
                earlier = censuses.previous(earlier);
            }
            if (earlier >= 0 && earlier != row) {
                rows[row] = earlier;
                carried.add(line(row));
            }
        }
        carried.report("stems that were not measured again keep their last " + name, this::note);
        return rows;
    }

    public void note(String sentence) {
        table.notes.note(sentence);
    }

    public void warn(String sentence) {
        table.notes.warn(sentence);
    }

    public void warnOfLoss(String sentence) {
        table.notes.warnOfLoss(sentence);
    }

    /** Everything that had to be assumed, dropped or doubted, with the file's name in front. */
    public Notes notes() {
        Notes named = new Notes();
        named.addAll(file().getFileName() + ": ", table.notes);
        return named;
    }

    public Path file() {
        return table.file;
    }

    /** How many rows it has, with a position or without. */
    public int size() {
        return table.size();
    }

    /** The line of the file that a row came from. */
    public int line(int row) {
        return table.line(row);
    }

    /** In map metres; NaN for a row that has no position. */
    public double x(int row) {
        return places.x(row);
    }

    public double y(int row) {
        return places.y(row);
    }

    /** Whether a row stands so far from the rest that it is no part of the stand's area. */
    public boolean isStray(int row) {
        return strays.get(row);
    }

    /** It leaves out strays that are kilometres away. */
    public Extent extent() {
        return extent;
    }

    public boolean has(Column column) {
        return columns.contains(column);
    }

    /** A number in metres or degrees. Like each size below, it is NaN where the file gives none. */
    public double get(Column column, int row) {
        return sizes.get(column, row);
    }

    public double heightMeters(int row) {
        return sizes.height(row < heightRows.length ? heightRows[row] : row);
    }

    public double dbhMeters(int row) {
        return sizes.dbh(row < dbhRows.length ? dbhRows[row] : row);
    }

    /** Whether the row itself gives a height, and does not only keep an earlier census's. */
    public boolean measuresHeight(int row) {
        return sizes.height(row) > 0;
    }

    public boolean measuresDbh(int row) {
        return sizes.dbh(row) > 0;
    }

    public double crownWidthMeters(int row) {
        return sizes.crownWidth(row);
    }

    public double crownBaseMeters(int row, double heightMeters) {
        return sizes.crownBase(row, heightMeters);
    }

    public Status status(int row) {
        Status said = statuses.of(row);
        return said != null ? said : species.impliedStatus(row);
    }

    /** The status that a row's sizes describe. A stump that has the sizes of a whole tree stood until it was felled. */
    public Status statusBeforeFelling(int row) {
        Status status = status(row);
        if (status != Status.STUMP) {
            return status;
        }
        if (!drawnAs(row).isEmpty()) {
            return Status.of(speciesOfModel(drawnAs(row)));
        }
        boolean seenStanding = Double.isNaN(heightMeters(row)) && censuses.previous(row) >= 0 && dbhMeters(row) > 0;
        return heightMeters(row) > TALLEST_STUMP_METERS || seenStanding ? Status.LIVE : status;
    }

    /** The species as the file names them. */
    public List<String> species() {
        return species.names();
    }

    /** An index into {@link #species()}; -1 where the row names none. */
    public int species(int row) {
        return species.of(row);
    }

    /** What one of the {@link #species()} is drawn as, by a table and by the list's code set. */
    public Optional<SpeciesTable.Match> match(int index, SpeciesTable known) {
        return species.match(index, known);
    }

    /** Whether a row is a piece of down wood, which is drawn but is not counted as a tree. */
    public boolean isDownWood(int row) {
        return species.impliedStatus(row) == Status.FALLEN;
    }

    /** The name of the model that a saved list gives for a row, such as "fir-2"; empty for none. */
    public String drawnAs(int row) {
        return models.ofRow(row) < 0 ? "" : models.all.get(models.ofRow(row));
    }

    /** Returns a model's name without the number of its variant: "fir" for "fir-2". */
    public static String speciesOfModel(String name) {
        return name.replaceFirst("-\\d+$", "");
    }

    /** The years or censuses that it holds, in order; empty for a list of no particular time. */
    public List<String> censuses() {
        return censuses.labels();
    }

    /** An index into {@link #censuses()}, or {@link Censuses#NONE}; 0 in a list that is no series. */
    public int census(int row) {
        return censuses.of(row);
    }

    void label(String census) {
        censuses.label(census);
    }

    /** The area of its plot, where the file states it. */
    public OptionalDouble hectares() {
        return table.hectares;
    }

    /** Whether each row stands for a number of trees. */
    public boolean isSample() {
        return has(Column.EXPANSION) || has(Column.TREES_PER_HECTARE);
    }

    /** How many trees a hectare a row of a sample stands for, over all its plots; NaN where the file does not say. */
    public double treesPerHectare(int row) {
        double perHectare = has(Column.EXPANSION)
                ? get(Column.EXPANSION, row) * ACRES_IN_A_HECTARE
                : get(Column.TREES_PER_HECTARE, row);
        return perHectare / Math.max(1, plots.count());
    }

    /** Whether it has any column that {@link #takeRecords} would keep. */
    public boolean hasOtherColumns() {
        return !species().isEmpty() || !table.headings.isEmpty();
    }

    /**
     * Gives up the columns that a tree's row in the world cannot hold, as a record for each row.
     *
     * @param added the headings of more columns
     * @param values gives a row's fields in those, as {@link Records#encode} makes them
     */
    public Records takeRecords(List<String> added, IntFunction<byte[]> values) {
        return table.moveToRecords(added, values);
    }
}
