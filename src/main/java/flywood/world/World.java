package flywood.world;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Land and the trees on it, in map coordinates: metres, x east, y north, z up. There is one {@link Terrain} tile around
 * each height sample. Trees are packed rows in a grid of cells, and go in and out as values: to name one, hand back the
 * {@link Tree} that a query gave. Not safe for concurrent change.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class World {
    private final Trees trees;
    private final Ground ground;
    private final Cells cells;
    private final Tables tables = new Tables();
    private final Map<String, Camera> viewpoints = new TreeMap<>();
    private List<Undergrowth> undergrowth = List.of();
    private List<String> warnings = List.of();
    private CoordinateSystem coordinateSystem = CoordinateSystem.UNKNOWN;
    private Weather weather = Weather.DEFAULT;
    private OptionalDouble plotHectares = OptionalDouble.empty();
    private Cutout cutout;
    private boolean scenery;
    private boolean fixedSun;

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
        trees = new Trees(CellGrid.over(heightmap));
        cells = new Cells(trees);
        ground = new Ground(heightmap, tiles, trees);
        cutout = new Cutout(heightmap, new byte[0]);
    }

    /** The shape of the land. It is no copy, so it shows what {@link #setHeights} does. */
    public Heightmap heightmap() {
        return ground.heightmap;
    }

    /** Moves the ground, and the trees with it. Takes a height for each sample of the block, row by row. */
    public void setHeights(Block samples, float[] heightsMeters) {
        ground.setHeights(samples, heightsMeters);
    }

    /** The shared {@link Terrain} of the tile in column {@code x} and row {@code y} of the heightmap. */
    public Terrain getTile(int x, int y) {
        return Terrain.ALL.get(ground.tile(x, y));
    }

    /** Changes the tile in column {@code x} and row {@code y} of the heightmap. */
    public void setTile(int x, int y, Terrain terrain) {
        ground.put(x, y, heightmap().sample(x, y), (byte) terrain.index());
        ground.settle();
    }

    /** Takes a {@link Terrain#index()} for each sample of the block, row by row. */
    public void setTiles(Block samples, byte[] tiles) {
        ground.setTiles(samples, tiles);
    }

    /** The tile nearest to a map position. */
    public Terrain tileAt(double x, double y) {
        return getTile(heightmap().columnAt(x), heightmap().rowAt(y));
    }

    /** A read-only view of every tile's {@link Terrain#index()}, row by row. */
    public ByteBuffer tiles() {
        return ByteBuffer.wrap(ground.tiles).asReadOnlyBuffer();
    }

    /** Whether a map position is on one of the tiles. */
    public boolean contains(double x, double y) {
        return trees.grid.contains(x, y);
    }

    /** Whether a map position is on the land and clear of water, which is drawn blended into the tiles around it. */
    public boolean isDry(double x, double y) {
        return contains(x, y) && ground.isDry(x, y) && !cutout.covers(x, y);
    }

    /**
     * Leaves out the land beyond a raster's data, given the samples whose heights were made up. Call it after planting
     * the trees that were measured, whose ground stays, and before making a renderer.
     *
     * @hidden
     */
    public void cutOut(BitSet noData) {
        cutout = Cutout.of(this, noData);
    }

    /**
     * Where the heightmap has heights, but there is no land to draw or plant on.
     *
     * @hidden
     */
    public Cutout cutout() {
        return cutout;
    }

    /**
     * Sets {@link #cutout()} to one that was saved.
     *
     * @hidden
     */
    public void setCutout(Cutout cutout) {
        this.cutout = cutout;
    }

    /** Plants a tree, which must be {@linkplain #contains on the land}. */
    public void add(Tree tree) {
        trees.add(tree);
    }

    /**
     * Takes away a tree that was added, or that a query gave.
     *
     * @throws IllegalArgumentException if there is no such tree
     */
    public void remove(Tree tree) {
        trees.replace(tree, null);
    }

    /**
     * Changes or moves a tree, and returns the successor as it is stored, with its sizes rounded.
     *
     * @throws IllegalArgumentException if there is no such tree, or the successor is off the land
     */
    public Tree replace(Tree tree, Tree successor) {
        return requireNonNull(trees.replace(tree, successor));
    }

    /** Asks about each tree in an area. The answer is that tree, another in the same spot, or null for none. */
    public void changeTrees(Area area, Function<Tree, @Nullable Tree> change) {
        trees.change(area, change);
    }

    /** Gives back the room that cells keep for more trees. Call it after planting many. */
    public void trim() {
        trees.shown.trim();
    }

    /** Unpacks every tree, cell by cell. It throws if the action changes the world's trees. */
    public void forEachTree(Consumer<Tree> action) {
        trees.forEach(action);
    }

    /** The same for the trees whose feet are in an area, at a cost that follows the area and not the world. */
    public void forEachTree(Area area, Consumer<Tree> action) {
        trees.forEach(area, action);
    }

    /** The tree whose foot is nearest to a map position. The cost follows its distance, so the limit may be infinite. */
    public Optional<Tree> nearestTree(double x, double y, double withinMeters) {
        return trees.nearest(x, y, withinMeters);
    }

    /** The first tree or ground that a ray meets. A tree counts as its trunk and the outline of its crown. */
    public Optional<Hit> cast(Ray ray) {
        return new Cast(ray, heightmap(), trees).atGround().atTrees().hit();
    }

    /** Where a ray first goes into the ground, through any trees. */
    public Optional<Hit> castAtGround(Ray ray) {
        return new Cast(ray, heightmap(), trees).atGround().hit();
    }

    /** Of the year that is shown, with dead trees, stumps and logs. */
    public int treeCount() {
        return trees.shown.treeCount;
    }

    /** How many trees use the model at this index of {@link #models()}. */
    public int treeCount(int model) {
        return trees.shown.treesByModel[model];
    }

    /** Every model that was ever added, at the indices that rows hold. The list only grows. */
    public List<TreeModel> models() {
        return trees.models.list();
    }

    /** Adds a model ahead of its first tree, unless it is here already. */
    public void addModel(TreeModel model) {
        trees.register(model);
    }

    /** What is strewn on each kind of ground near the camera. It is no part of the trees. */
    public List<Undergrowth> undergrowth() {
        return undergrowth;
    }

    /** Replaces all of {@link #undergrowth()}. An empty list leaves the ground bare. */
    public void setUndergrowth(List<Undergrowth> undergrowth) {
        this.undergrowth = List.copyOf(undergrowth);
    }

    /**
     * Which cells' trees have changed, or stand at another height.
     *
     * @hidden
     */
    public Changes treeChanges() {
        return trees.changes;
    }

    /**
     * Which height samples, or the tiles around them, have changed.
     *
     * @hidden
     */
    public Changes groundChanges() {
        return ground.changes;
    }

    /**
     * Notes every change to trees and ground until it is closed, so that they can be undone. One at a time.
     *
     * @hidden
     */
    public Journal openJournal() {
        return new Journal(trees, ground);
    }

    /**
     * The world as it is now, for another thread to read. It costs a pointer a cell.
     *
     * @hidden
     */
    public Snapshot snapshot() {
        World twin = new World(heightmap(), ground.tiles);
        twin.trees.share(trees);
        tables.all().forEach(twin.tables::add);
        twin.viewpoints.putAll(viewpoints);
        twin.undergrowth = undergrowth;
        twin.coordinateSystem = coordinateSystem;
        twin.warnings = warnings;
        twin.weather = weather;
        twin.cutout = cutout;
        twin.scenery = scenery;
        twin.fixedSun = fixedSun;
        twin.plotHectares = plotHectares;
        return new Snapshot(twin, ground, trees);
    }

    /** Starts a year of a series, with no trees, and shows it. The first takes the place of a bare world's. */
    public void addYear(String label) {
        trees.addYear(label);
    }

    /** The label of each year. Whatever reads or changes trees sees only the year that is shown. */
    public List<String> years() {
        return trees.years.stream().map(year -> year.label).toList();
    }

    /** An index of {@link #years()}. */
    public int shownYear() {
        return trees.years.indexOf(trees.shown);
    }

    /** Takes an index of {@link #years()}. */
    public void showYear(int index) {
        trees.show(trees.years.get(index));
    }

    /**
     * The imported tables that trees point into.
     *
     * @hidden
     */
    public Tables tables() {
        return tables;
    }

    /** What a tree's row of its imported table said, by column and in their order; empty if it came from none. */
    public Map<String, String> columnsOf(Tree tree) {
        return tables.columnsOf(tree.recordNumber());
    }

    /** How map coordinates relate to those of the files that the world came from. */
    public CoordinateSystem coordinateSystem() {
        return coordinateSystem;
    }

    /** Changes what map positions mean, and so where on Earth the sun is seen from. It moves nothing. */
    public void setCoordinateSystem(CoordinateSystem coordinateSystem) {
        this.coordinateSystem = coordinateSystem;
    }

    /** The area that the trees were surveyed on, where a list or the user stated it. */
    public OptionalDouble plotHectares() {
        return plotHectares;
    }

    /** Sets the area that figures by the hectare refer to. With none, they take the outline of the trees. */
    public void setPlotHectares(OptionalDouble hectares) {
        plotHectares = hectares;
    }

    /** What was dropped, invented or doubted when the world was made from files, a sentence each. They are saved. */
    public List<String> warnings() {
        return warnings;
    }

    /** Replaces all of {@link #warnings()}. */
    public void setWarnings(List<String> warnings) {
        this.warnings = List.copyOf(warnings);
    }

    /** The light that the world opens with. */
    public Weather weather() {
        return weather;
    }

    /** Sets the light that is saved, and that a new renderer starts in. One that exists has its own setter. */
    public void setWeather(Weather weather) {
        this.weather = weather;
    }

    /** Whether the full look draws made-up hills and woods beyond the land. Only the built-in worlds start with them. */
    public boolean hasScenery() {
        return scenery;
    }

    /** Sets {@link #hasScenery()}. Without scenery, the land is a block with nothing but haze around it. */
    public void setScenery(boolean scenery) {
        this.scenery = scenery;
    }

    /**
     * Whether weather with no date has the sun of a world with no place, even if this one has a place. It is so for a
     * world from version 1 of the .forest format.
     *
     * @hidden
     */
    public boolean hasFixedSun() {
        return fixedSun;
    }

    /**
     * Sets {@link #hasFixedSun()}.
     *
     * @hidden
     */
    public void setFixedSun(boolean fixedSun) {
        this.fixedSun = fixedSun;
    }

    /** Places to come back to, in the order of their names. */
    public Map<String, Camera> viewpoints() {
        return Collections.unmodifiableMap(viewpoints);
    }

    /** Null forgets the name. */
    public void setViewpoint(String name, @Nullable Camera camera) {
        viewpoints.compute(name, (unused, earlier) -> camera);
    }

    /**
     * The packed rows of the year that is shown.
     *
     * @hidden
     */
    public Cells cells() {
        return cells;
    }
}
