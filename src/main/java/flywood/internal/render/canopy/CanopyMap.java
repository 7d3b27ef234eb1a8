package flywood.internal.render.canopy;

import flywood.internal.gl.GlObject;
import flywood.internal.gl.Gpu;
import flywood.internal.gl.Texture;
import flywood.internal.gl.UniformBlock;
import flywood.internal.render.impostor.CrownShape;
import flywood.internal.render.impostor.ImpostorStore;
import flywood.internal.render.model.SeasonalFoliage;
import flywood.internal.render.shader.Sampler;
import flywood.internal.source.TreeSource;
import flywood.internal.visibility.View;
import flywood.internal.world.Cell;
import flywood.world.Block;
import flywood.world.Heightmap;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import org.joml.Vector4f;

/**
 * Holds the forest as maps of foliage height, optical depth and colour. They form a clipmap (Tanner et al. 1998): each
 * level is a window of fixed size, with texels twice as wide as those of the level before. {@link CanopyWindows} places
 * the windows. They wrap around as the camera moves, so a tile is built only when it enters a window or its cells
 * change.
 */
public final class CanopyMap implements GlObject {
    /** The number of texels along the side of a level. */
    public static final int TEXELS = 2048;

    private static final int TILES = TEXELS / CanopyTile.TEXELS;
    /** This level is read to find how much of the sky the crowns hide from the forest floor. */
    private static final int SKY_LEVEL = 2;

    /** The canopy never starts nearer than this, however small the picture. */
    private static final float NEAREST_METERS = 260;
    /** With more levels, colours are kept at half the resolution, which bounds the storage of a vast forest. */
    private static final int MAX_FULL_COLOR_LEVELS = 3;

    private static final int NO_TILE = Integer.MIN_VALUE;
    private static final int BLANK = NO_TILE + 1;

    private final TreeSource trees;
    private final Heightmap land;

    private final int levels;
    private final boolean coarseColors;
    private final Texture shapes;
    private final Texture colors;
    private final float[] moments = new float[CrownShape.MOMENT_FLOATS * CrownShape.VIEWS];
    private final Vector4f trunks = new Vector4f();
    /** The tile that each slot of each level holds. */
    private final int[] tileInSlot;
    /** The first tile of each level's window, or NO_TILE if some of its slots are out of date. */
    private final int[] corners;
    /** The checksum of what each slot holds. A tile that is built again is uploaded only if it has changed. */
    private final long[] checksums;

    private final CanopyWindows windows = new CanopyWindows();
    private final CanopyTile[] builders = new CanopyTile[32];
    private final CanopyTile blank = new CanopyTile().finish(false);
    private final int[] queuedSlots = new int[builders.length];
    private CanopyTile.Forest forest;
    private int queued;
    private boolean momentsAreStale;

    public CanopyMap(Gpu gpu, TreeSource trees, Heightmap land, ImpostorStore impostors, SeasonalFoliage foliage) {
        this.trees = trees;
        this.land = land;
        forest = new CanopyTile.Forest(trees, impostors, foliage, CanopyScale.of(trees.summary()));
        levels = levelsNeeded();
        shapes = Texture.array(gpu, Texture.Format.RGBA8, TEXELS, TEXELS, levels, 1);
        coarseColors = levels > MAX_FULL_COLOR_LEVELS;
        int colorTexels = coarseColors ? TEXELS / 2 : TEXELS;
        colors = Texture.array(gpu, Texture.Format.RGBA8, colorTexels, colorTexels, levels, 1);
        tileInSlot = new int[levels * TILES * TILES];
        corners = new int[levels];
        checksums = new long[tileInSlot.length];
        invalidate();
        Arrays.setAll(builders, i -> new CanopyTile());
    }

    /** Returns how many levels it takes for the last one to hold the whole world. */
    private int levelsNeeded() {
        double side = (double) Cell.SIZE_METERS * Math.max(trees.columns(), trees.rows());
        return 1 + Math.max(SKY_LEVEL, (int) Math.ceil(Math.log(1.1 * side / (TEXELS * texelMeters(0))) / Math.log(2)));
    }

    /** Averages the models' leaf normals and trunks, weighting each by about the area that its trees cover. */
    private void averageMoments() {
        Arrays.fill(moments, 0);
        trunks.zero();
        float total = 1e-9f;
        for (int model = 0; model < trees.models().size(); model++) {
            CrownShape shape = forest.impostors().shape(model);
            float width = Math.min(
                    trees.models().get(model).proportions().spanMeters(),
                    2 * forest.scale().typicalCrownMeters());
            float area = trees.treeCount(model) * width * width;
            total += area;
            Vector4f trunk = shape.trunk;
            trunks.add(new Vector4f(trunk.x, trunk.y, trunk.z, 1).mul(area * trunk.w));
            for (int i = 0; i < moments.length; i++) {
                moments[i] += area * shape.moment(i / CrownShape.MOMENT_FLOATS, i % CrownShape.MOMENT_FLOATS);
            }
        }
        for (int i = 0; i < moments.length; i++) {
            moments[i] /= total;
        }
        float widths = trunks.w + 1e-9f;
        trunks.div(widths).w = widths / total;
    }

    /**
     * Returns the distance beyond which the canopy replaces single trees. In an orthographic view it replaces all or
     * none.
     */
    public float opaqueFromMeters(View view) {
        if (view.isOrthographic()) {
            return isWholePlan(view) ? 0 : Float.MAX_VALUE;
        }
        return Math.max(
                Math.max(NEAREST_METERS, 6 * scale().ceilingMeters()),
                scale().switchPixelMeters() * view.pixelsPerMeter(1));
    }

    /**
     * Returns whether the view looks straight down from above the shell, and the coarsest level is sharp enough for it.
     */
    private boolean isWholePlan(View view) {
        float pixelMeters = 1 / view.pixelsPerMeter(1);
        return view.isPlan()
                && view.origin().z() > land.maxMeters() + scale().ceilingMeters()
                && texelMeters(levels - 1) <= CanopyScale.PIXELS_PER_TEXEL * pixelMeters;
    }

    /** Moves the windows to the view, and builds the missing tiles on all cores. */
    public void follow(View view) {
        if (momentsAreStale) {
            averageMoments();
            momentsAreStale = false;
        }
        windows.fit(view);
        for (int level = 0; level < levels; level++) {
            double tileMeters = CanopyTile.TEXELS * texelMeters(level);
            int columns = (int) ((trees.columns() * Cell.SIZE_METERS + scale().reachMeters()) / tileMeters) + 1;
            int rows = (int) ((trees.rows() * Cell.SIZE_METERS + scale().reachMeters()) / tileMeters) + 1;
            float ahead = windows.aheadTexels(level) * texelMeters(level);
            double east = view.origin().x() + ahead * view.forward().x() - trees.west(0);
            double north = view.origin().y() + ahead * view.forward().y() - trees.south(0);
            int firstColumn = firstTile(east / tileMeters, columns);
            int firstRow = firstTile(north / tileMeters, rows);
            int corner = key(firstColumn, firstRow);
            if (corners[level] == corner) {
                continue;
            }
            corners[level] = corner;
            for (int row = firstRow; row < firstRow + TILES; row++) {
                for (int column = firstColumn; column < firstColumn + TILES; column++) {
                    int tile = column > columns || row > rows ? BLANK : key(column, row);
                    int slot = slot(level, column, row);
                    if (tileInSlot[slot] != tile) {
                        replace(slot, tile);
                    }
                }
            }
        }
        flush();
    }

    private static int key(int column, int row) {
        return (row + 1) << 16 | (column + 1);
    }

    /** Returns the first tile of a window that is centred on a place, but kept within one tile of the world. */
    private static int firstTile(double middle, int tiles) {
        return (int) Math.max(-1, Math.min(Math.round(middle) - TILES / 2, tiles + 1 - TILES));
    }

    private void replace(int slot, int tile) {
        tileInSlot[slot] = tile;
        if (tile == BLANK) {
            upload(slot, blank);
            return;
        }
        queuedSlots[queued++] = slot;
        if (queued == builders.length) {
            flush();
        }
    }

    private void flush() {
        if (queued > 0) {
            IntStream.range(0, queued).parallel().forEach(i -> {
                int tile = tileInSlot[queuedSlots[i]];
                builders[i].build(
                        forest, texelMeters(queuedSlots[i] / (TILES * TILES)), (tile & 0xffff) - 1, (tile >> 16) - 1);
                builders[i].finish(coarseColors);
            });
        }
        for (int i = 0; i < queued; i++) {
            upload(queuedSlots[i], builders[i]);
        }
        queued = 0;
    }

    private void upload(int slot, CanopyTile tile) {
        if (checksums[slot] == tile.checksum) {
            return;
        }
        checksums[slot] = tile.checksum;
        int side = CanopyTile.TEXELS;
        int x = slot % TILES * side;
        int y = slot / TILES % TILES * side;
        shapes.write(0, slot / (TILES * TILES), x, y, side, side, tile.shapeTexels);
        int shift = coarseColors ? 1 : 0;
        colors.write(0, slot / (TILES * TILES), x >> shift, y >> shift, side >> shift, side >> shift, tile.colorTexels);
    }

    CanopyScale scale() {
        return forest.scale();
    }

    /** Has every tile built again when it is next needed. */
    public void invalidate() {
        momentsAreStale = true;
        Arrays.fill(tileInSlot, NO_TILE);
        Arrays.fill(corners, NO_TILE);
    }

    /**
     * Has the tiles over some changed cells built again. Returns false if the forest now needs another number of levels,
     * and so a new map.
     */
    public boolean update(Set<Block> changed) {
        CanopyScale before = scale();
        forest = new CanopyTile.Forest(trees, forest.impostors(), forest.foliage(), CanopyScale.of(trees.summary()));
        // Every texel is stored in these two units.
        if (scale().texelMeters() != before.texelMeters() || scale().ceilingMeters() != before.ceilingMeters()) {
            invalidate();
            return levelsNeeded() == levels;
        }
        momentsAreStale = true;
        Arrays.fill(corners, NO_TILE);
        for (int level = 0; level < levels; level++) {
            float margin = Math.max(before.reachMeters(), scale().reachMeters()) + texelMeters(level);
            for (Block cells : changed) {
                int lastRow = tileAt(level, cells.lastRow() + 1, margin);
                int lastColumn = tileAt(level, cells.lastColumn() + 1, margin);
                for (int row = tileAt(level, cells.firstRow(), -margin); row <= lastRow; row++) {
                    for (int column = tileAt(level, cells.firstColumn(), -margin); column <= lastColumn; column++) {
                        tileInSlot[slot(level, column, row)] = NO_TILE;
                    }
                }
            }
        }
        return true;
    }

    private static int slot(int level, int column, int row) {
        return (level * TILES + (row & (TILES - 1))) * TILES + (column & (TILES - 1));
    }

    /** Returns the column or row of tiles at some distance from a border between cells. */
    private int tileAt(int level, int border, float meters) {
        return (int)
                Math.floor(((double) border * Cell.SIZE_METERS + meters) / (CanopyTile.TEXELS * texelMeters(level)));
    }

    private float texelMeters(int level) {
        return scale().texelMeters() * (1 << level);
    }

    public void bind() {
        Sampler.CANOPY_SHAPES.bind(shapes);
        Sampler.CANOPY_COLORS.bind(colors);
    }

    public void writeUniforms(View view, UniformBlock block) {
        float x = (float) (view.origin().x() - trees.west(0));
        float y = (float) (view.origin().y() - trees.south(0));
        float reach = scale().reachMeters();
        block.member("originOnCanopy").put(x).put(y);
        block.member("canopyTexelMeters").put(texelMeters(0));
        float offset = opaqueFromMeters(view) == 0 ? windows.levelTexels() * (1 << levels) : windows.offsetTexels();
        block.member("canopyLevelMeters")
                .put(texelMeters(0) * windows.levelTexels())
                .put(texelMeters(0) * offset);
        block.member("canopySkyLevel").put(windows.isAlongView() ? levels - 1 : SKY_LEVEL);
        block.member("canopyLastLevel").put(levels - 1);
        block.member("ceilingMeters").put(scale().ceilingMeters());
        block.member("canopyBounds")
                .put(-x - reach)
                .put(-y - reach)
                .put(trees.columns() * Cell.SIZE_METERS - x + reach)
                .put(trees.rows() * Cell.SIZE_METERS - y + reach);
        block.member("coarseCanopyColors").put(coarseColors ? 1 : 0);
        block.member("crownMoments").put(moments);
        block.member("trunks").put(trunks.x).put(trunks.y).put(trunks.z).put(trunks.w);
    }

    @Override
    public void close() {
        shapes.close();
        colors.close();
    }
}
