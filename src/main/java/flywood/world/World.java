package flywood.world;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Land and the trees on it, in map coordinates: metres, x east, y north, z up. There is one {@link Terrain} tile around
 * each height sample. Trees are rows in a grid of {@link Cell}s. Not safe for concurrent change.
 */
public final class World {
    private final Heightmap heightmap;
    private final byte[] tiles;
    private final double gridWest;
    private final double gridSouth;
    private final int cellColumns;
    private final int cellRows;
    private final List<Year> years = new ArrayList<>();
    private final List<Records> records = new ArrayList<>();
    private final Changes treeChanges;
    private final Changes groundChanges;
    private final List<TreeModel> models = new ArrayList<>();
    private final List<TreeModel> modelsView = Collections.unmodifiableList(models);
    private final Map<TreeModel, Integer> modelIndices = new HashMap<>();
    private List<Undergrowth> undergrowth = List.of();
    private CoordinateSystem coordinateSystem = CoordinateSystem.UNKNOWN;
    private Year shown;

    /** Bare land, all grass. */
    public World(Heightmap heightmap) {
        this(heightmap, new byte[heightmap.columns() * heightmap.rows()]);
    }

    /**
     * Bare land. Takes {@code tiles} over without a copy.
     *
     * @param tiles a {@link Terrain#index()} for each height sample, in the same order
     */
    public World(Heightmap heightmap, byte[] tiles) {
        if (tiles.length != heightmap.columns() * heightmap.rows()) {
            throw new IllegalArgumentException("there must be one tile for each height sample");
        }
        this.heightmap = heightmap;
        this.tiles = tiles;
        // A raster's outer cells reach half a cell past their samples, and trees may stand there.
        gridWest = heightmap.west() - heightmap.cellWidthMeters() / 2;
        gridSouth = heightmap.south() - heightmap.cellDepthMeters() / 2;
        cellColumns = (int) (heightmap.columns() * heightmap.cellWidthMeters() / Cell.SIZE_METERS) + 1;
        cellRows = (int) (heightmap.rows() * heightmap.cellDepthMeters() / Cell.SIZE_METERS) + 1;
        shown = new Year("", cellColumns * cellRows);
        years.add(shown);
        treeChanges = new Changes(cellColumns, cellRows);
        groundChanges = new Changes(heightmap.columns(), heightmap.rows());
    }

    public Heightmap heightmap() {
        return heightmap;
    }

    /** The shared {@link Terrain} of the tile in column {@code x} and row {@code y} of the heightmap. */
    public Terrain getTile(int x, int y) {
        return Terrain.ALL.get(tiles[tileIndex(x, y)]);
    }

    public void setTile(int x, int y, Terrain terrain) {
        tiles[tileIndex(x, y)] = (byte) terrain.index();
        groundChanges.mark(x, y, x, y);
    }

    private int tileIndex(int x, int y) {
        if (x < 0 || y < 0 || x >= heightmap.columns() || y >= heightmap.rows()) {
            throw new IndexOutOfBoundsException("there is no tile " + x + ", " + y);
        }
        return y * heightmap.columns() + x;
    }

    /** The tile nearest to a map position. */
    public Terrain tileAt(double x, double y) {
        return getTile(heightmap.columnAt(x), heightmap.rowAt(y));
    }

    /** A read-only view of every tile's {@link Terrain#index()}, row by row. */
    public ByteBuffer tiles() {
        return ByteBuffer.wrap(tiles).asReadOnlyBuffer();
    }

    /** Whether a map position is on one of the tiles. */
    public boolean contains(double x, double y) {
        return x >= gridWest
                && y >= gridSouth
                && x - gridWest <= heightmap.columns() * heightmap.cellWidthMeters()
                && y - gridSouth <= heightmap.rows() * heightmap.cellDepthMeters();
    }

    /** Plants a tree, which must be {@linkplain #contains on the land}. */
    public void add(Tree tree) {
        if (!contains(tree.x(), tree.y())) {
            throw new IllegalArgumentException("the tree at " + tree.x() + ", " + tree.y() + " is off the land");
        }
        int model = modelIndices.computeIfAbsent(tree.model(), this::register);
        int column = cellColumnAt(tree.x());
        int row = cellRowAt(tree.y());
        Cell cell = shown.cells[row * cellColumns + column];
        if (cell == null) {
            cell = new Cell();
            shown.cells[row * cellColumns + column] = cell;
        }
        cell.add(tree, model, cellWest(column), cellSouth(row));
        treeChanges.mark(column, row, column, row);
        shown.treesByModel[model]++;
        shown.treeCount++;
    }

    private int register(TreeModel model) {
        if (models.size() == TreeRow.MAX_MODELS) {
            throw new IllegalArgumentException("a world holds at most " + TreeRow.MAX_MODELS + " tree models");
        }
        models.add(model);
        return models.size() - 1;
    }

    /** Gives back the room that cells keep for more trees. Call it after planting many. */
    public void trim() {
        for (Cell cell : shown.cells) {
            if (cell != null) {
                cell.trim();
            }
        }
    }

    /** Unpacks every tree, cell by cell. */
    public void forEachTree(Consumer<Tree> action) {
        for (int i = 0; i < shown.cells.length; i++) {
            Cell cell = shown.cells[i];
            for (int tree = 0; cell != null && tree < cell.count(); tree++) {
                double west = cellWest(i % cellColumns);
                action.accept(TreeRow.read(
                        cell.rows(),
                        tree * TreeRow.WORDS,
                        models,
                        west,
                        cellSouth(i / cellColumns),
                        cell.recordNumber(tree)));
            }
        }
    }

    public int treeCount() {
        return shown.treeCount;
    }

    /** How many trees use the model at this index of {@link #models()}. */
    public int treeCount(int model) {
        return shown.treesByModel[model];
    }

    /** The models in use, at the indices that rows hold. */
    public List<TreeModel> models() {
        return modelsView;
    }

    public List<Undergrowth> undergrowth() {
        return undergrowth;
    }

    public void setUndergrowth(List<Undergrowth> undergrowth) {
        this.undergrowth = List.copyOf(undergrowth);
    }

    /** Which cells' trees have changed. */
    public Changes treeChanges() {
        return treeChanges;
    }

    /** Which height samples, or the tiles around them, have changed. */
    public Changes groundChanges() {
        return groundChanges;
    }

    /** Starts a year of a series, with no trees, and shows it. The first takes the place of a bare world's. */
    public void addYear(String label) {
        years.removeIf(year -> year.label.isEmpty() && year.treeCount == 0);
        years.add(new Year(label, cellColumns * cellRows));
        showYear(years.size() - 1);
    }

    /** The label of each year. Whatever reads or changes trees sees only the year that is shown. */
    public List<String> years() {
        return years.stream().map(year -> year.label).toList();
    }

    public int shownYear() {
        return years.indexOf(shown);
    }

    public void showYear(int index) {
        shown = years.get(index);
        treeChanges.markAll();
    }

    /** Keeps an imported table, and returns the {@link Tree#recordNumber()} of its first row. */
    public int addRecords(Records table) {
        int first = records.stream().mapToInt(Records::size).sum();
        records.add(table);
        return first;
    }

    public List<Records> records() {
        return List.copyOf(records);
    }

    /** What a tree's row of its imported table said, by column and in their order; empty if it came from none. */
    public Map<String, String> columnsOf(Tree tree) {
        Map<String, String> values = new LinkedHashMap<>();
        int row = tree.recordNumber();
        for (Records table : records) {
            if (row >= 0 && row < table.size()) {
                List<String> fields = table.fields(row);
                for (int i = 0; i < table.columns().size(); i++) {
                    values.put(table.columns().get(i), i < fields.size() ? fields.get(i) : "");
                }
            }
            row -= table.size();
        }
        return values;
    }

    public CoordinateSystem coordinateSystem() {
        return coordinateSystem;
    }

    public void setCoordinateSystem(CoordinateSystem coordinateSystem) {
        this.coordinateSystem = coordinateSystem;
    }

    /** The cell, or null where there are no trees or no grid. */
    public @Nullable Cell cell(int column, int row) {
        return column < 0 || row < 0 || column >= cellColumns || row >= cellRows
                ? null
                : shown.cells[row * cellColumns + column];
    }

    public int cellColumns() {
        return cellColumns;
    }

    public int cellRows() {
        return cellRows;
    }

    public int cellColumnAt(double x) {
        return (int) Math.floor((x - gridWest) / Cell.SIZE_METERS);
    }

    public int cellRowAt(double y) {
        return (int) Math.floor((y - gridSouth) / Cell.SIZE_METERS);
    }

    public double cellWest(int column) {
        return gridWest + (double) column * Cell.SIZE_METERS;
    }

    public double cellSouth(int row) {
        return gridSouth + (double) row * Cell.SIZE_METERS;
    }
}
