package flywood.io.trees;

import flywood.io.BadFileException;
import flywood.io.Extent;
import flywood.io.ReadOptions;
import flywood.world.CoordinateSystem;
import flywood.world.Records;
import flywood.world.Status;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.LongConsumer;

/**
 * The rows of a table of trees, kept by column so that a row is no object. {@link #locate} comes first: it settles the
 * positions, and with them the censuses and the units.
 */
public final class TreeList {
    static final int MAX_ROWS = 20_000_000;

    private static final double ACRES_IN_A_HECTARE = 2.4710538;

    private final Table table;
    private final Layout layout;
    private final Set<Column> columns = EnumSet.noneOf(Column.class);
    private final Measures measures;
    private final SpeciesColumns species;
    private final StatusColumns statuses;
    private final Names shapeNames = new Names();
    private final Labels shapes;
    private final Censuses censuses;
    private final Plots plots;
    private final KeptText kept;
    private final Ints lines = new Ints();
    private final Positions positions;
    private final Set<String> notes = new LinkedHashSet<>();
    private final List<Status> statusOfSpecies;
    private Points places = new Points();
    private boolean settled;

    /** @param progress hears how many bytes have been read */
    TreeList(Table table, ReadOptions options, SpeciesTable known, LongConsumer progress) {
        this.table = table;
        layout = new Layout(table, options);
        List<PositionColumns> pairs = PositionColumns.of(table, layout, options);
        if (pairs.isEmpty() && !layout.has(Column.DISTANCE)) {
            throw table.refusal("the list has no positions: it needs columns such as x and y, and the headings are "
                    + Layout.headings(table) + "; --column x=HEADING --column y=HEADING names others");
        }
        layout.all().forEach(field -> columns.add(field.column()));
        measures = new Measures(layout);
        species = new SpeciesColumns(table, layout, known);
        statuses = new StatusColumns(table, layout, options);
        shapes = new Labels(layout.all(Column.DRAWN_AS), texts -> shapeNames.indexOf(texts.get(0)));
        censuses = new Censuses(table, layout);
        plots = new Plots(layout);
        kept = new KeptText(table, layout.keptColumns(pairs));
        PositionReader coordinates = new PositionReader(pairs);
        readRows(coordinates, new Numbers(table, layout.numberColumns(pairs)), progress);
        statusOfSpecies = species.names().stream().map(species::impliedStatus).toList();
        positions = new Positions(this, coordinates.pairs(options.crs()), plots, censuses);
    }

    private void readRows(PositionReader coordinates, Numbers numbers, LongConsumer progress) {
        Tally unplaced = new Tally();
        table.scan(row -> {
            if (!coordinates.add(row, numbers)) {
                unplaced.add(row.line());
                return true;
            }
            if (size() == MAX_ROWS) {
                throw tooLong(file());
            }
            if (size() % 50_000 == 0) {
                progress.accept(row.offset());
            }
            lines.add((int) row.line());
            measures.add(row, numbers);
            species.add(row);
            statuses.add(row);
            shapes.add(row);
            censuses.add(row);
            plots.add(row);
            kept.add(row);
            return true;
        });
        if (size() == 0 && unplaced.count() > 0) {
            throw new BadFileException(
                    file(), "no row has a position; fill in both x and y, or choose others with --column");
        }
        table.notes().forEach(this::note);
        numbers.report(this);
        measures.report(this);
        statuses.report(this);
        kept.report(this);
        unplaced.report("rows left out for having no position", this::note);
        if (size() == 0) {
            note("there are no trees in it");
        }
    }

    static BadFileException tooLong(Path file) {
        return new BadFileException(file, String.format(Locale.ROOT, "a list may hold at most %,d rows", MAX_ROWS));
    }

    /** The map that suits these trees where there is no terrain. */
    public CoordinateSystem ownMap() {
        return positions.ownMap();
    }

    /**
     * Puts the trees on a map, and may be called again for another.
     *
     * @param land what the terrain covers, in map metres; empty on flat ground
     * @throws BadFileException if they miss the terrain, or their sizes are implausible
     */
    public void locate(CoordinateSystem map, Optional<Extent> land) {
        places = land.isPresent() ? positions.onTerrain(map, land.get()) : positions.onFlatGround(map);
        if (!settled) {
            settled = true;
            censuses.settle(places, this);
            new SizeChecks(this, table, layout, measures).run();
            ColumnNotes.of(layout, measures, kept.headings(column -> !positions.uses(column) && !isSvs()))
                    .forEach(this::note);
        }
    }

    public void note(String note) {
        notes.add(file().getFileName() + ": " + note);
    }

    /** Everything that had to be assumed. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    public Path file() {
        return table.file();
    }

    public int size() {
        return lines.size();
    }

    /** The line of the file that a row came from. */
    public int line(int row) {
        return lines.get(row);
    }

    /** In map metres; NaN for a row that lacks the chosen pair. */
    public double x(int row) {
        return places.x(row);
    }

    public double y(int row) {
        return places.y(row);
    }

    public Extent extent() {
        return places.extent();
    }

    public boolean has(Column column) {
        return columns.contains(column);
    }

    /** A number in metres or degrees; NaN where the file gives none. */
    public double get(Column column, int row) {
        return measures.get(column, row);
    }

    /** From whichever column gives it; NaN if none does. */
    public double heightMeters(int row) {
        double height = get(Column.HEIGHT, row);
        return Double.isNaN(height) ? get(Column.Z, row) : height;
    }

    /** From whichever column gives it; NaN if none does. */
    public double dbhMeters(int row) {
        double dbh = get(Column.DBH, row);
        return Double.isNaN(dbh) ? get(Column.GIRTH, row) / Math.PI : dbh;
    }

    /** From whichever column gives it; NaN or 0 if none does. */
    public double crownWidthMeters(int row) {
        double width = get(Column.CROWN_WIDTH, row);
        width = width > 0 ? width : 2 * get(Column.CROWN_RADIUS, row);
        return width > 0 ? width : 2 * Math.sqrt(get(Column.CROWN_AREA, row) / Math.PI);
    }

    /** From whichever column gives it; NaN if none does. */
    public double crownBaseMeters(int row, double heightMeters) {
        double base = get(Column.CROWN_BASE, row);
        double length = get(Column.CROWN_LENGTH, row);
        length = length > 0 ? length : heightMeters * get(Column.CROWN_RATIO, row);
        return Double.isNaN(base) && length > 0 ? Math.max(0, heightMeters - length) : base;
    }

    public Status status(int row) {
        Status said = statuses.of(row);
        return said != null ? said : species.of(row) < 0 ? Status.LIVE : statusOfSpecies.get(species.of(row));
    }

    /** The species as the file names them. */
    public List<String> species() {
        return species.names();
    }

    /** An index into {@link #species()}; -1 where the row names none. */
    public int species(int row) {
        return species.of(row);
    }

    /** The name of the model that a saved list gives for a row, such as "fir-2"; empty for none. */
    public String drawnAs(int row) {
        return shapes.get(row) < 0 ? "" : shapeNames.all().get(shapes.get(row));
    }

    /** The years or censuses that it holds, in order; empty for a list of no particular time. */
    public List<String> censuses() {
        return censuses.labels();
    }

    /** An index into {@link #censuses()}, or {@link Censuses#NONE}; 0 in a list that is no series. */
    public int census(int row) {
        return censuses.of(row);
    }

    boolean isSvs() {
        return table instanceof SvsStand;
    }

    void label(String census) {
        censuses.label(census);
    }

    /** The area of its plot, where the file states it. */
    public OptionalDouble hectares() {
        return table instanceof SvsStand stand ? stand.hectares() : OptionalDouble.empty();
    }

    /** How many trees a hectare a row of a sample stands for, over all its plots; NaN where the file does not say. */
    public double treesPerHectare(int row) {
        return get(Column.EXPANSION, row) * ACRES_IN_A_HECTARE / Math.max(1, plots.count());
    }

    /** Whether it has any column that {@link #records} would keep. */
    public boolean hasOtherColumns() {
        return !species().isEmpty() || !kept.headings(this::isWorthKeeping).isEmpty();
    }

    private boolean isWorthKeeping(int column) {
        return !positions.uses(column) && !species.repeats(column) && !statuses.repeats(column);
    }

    /**
     * A record for each row, of the columns that a tree's row in the world cannot hold.
     *
     * @param added the headings of more columns
     * @param values gives a row's fields in those, as {@link Records#encode} makes them
     */
    public Records records(List<String> added, IntFunction<byte[]> values) {
        return kept.toRecords(size(), this::isWorthKeeping, added, values);
    }
}
