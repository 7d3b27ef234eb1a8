package flywood.internal.render.canopy;

import flywood.internal.gl.Texture;
import flywood.internal.render.impostor.CrownShape;
import flywood.internal.render.impostor.ImpostorStore;
import flywood.internal.render.model.SeasonalFoliage;
import flywood.internal.source.TreeSource;
import flywood.internal.world.Tints;
import flywood.internal.world.TreeRow;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32C;
import org.joml.Vector2f;

/**
 * Builds one square tile of the {@link CanopyMap}, by splatting the crown of every tree over it. A builder is reused.
 */
public final class CanopyTile {
    public static final int TEXELS = 64;

    /** The optical depths that a full byte stands for. */
    public static final float MAX_DEPTH = 5;

    public static final float MAX_SIDEWAYS_DEPTH = 16;

    /** A crown's centre is not moved by less than this, which saves the trigonometry. */
    private static final float MIN_SHIFT_TEXELS = 0.2f;

    /** Cover is capped, because full cover would be an infinite optical depth. */
    private static final float MAX_COVER = 0.97f;

    // These are the offsets of the sums that each texel keeps.
    private static final int DEPTH = 0;
    private static final int SIDEWAYS = 1;
    private static final int BASE = 2;
    private static final int WEIGHT = 3;
    private static final int TOP = 4;
    private static final int COLOR = 5;
    private static final int SUMS = 8;

    /** The inputs that tiles are built from. */
    record Forest(TreeSource trees, ImpostorStore impostors, SeasonalFoliage foliage, CanopyScale scale) {}

    final ByteBuffer shapeTexels = ByteBuffer.allocateDirect(4 * TEXELS * TEXELS);
    final ByteBuffer colorTexels = ByteBuffer.allocateDirect(4 * TEXELS * TEXELS);

    /** Tells tiles with different texels apart. It is set by {@link #finish}. */
    long checksum;

    private final CRC32C crc = new CRC32C();
    private final float[] sums = new float[SUMS * TEXELS * TEXELS];
    // These describe the crown that is being added.
    private final Vector2f middle = new Vector2f();
    private final float[] color = new float[3];

    /** Fills the texels of the tile at a column and row, counted from the south-west corner of the world's cells. */
    void build(Forest forest, float texelMeters, int tileColumn, int tileRow) {
        Arrays.fill(sums, 0);
        TreeSource trees = forest.trees();
        double side = (double) TEXELS * texelMeters;
        double west = trees.west(0) + tileColumn * side;
        double south = trees.south(0) + tileRow * side;
        double margin = forest.scale().reachMeters() + texelMeters;
        int lastRow = Math.min(trees.rows(), trees.rowAt(south + side + margin));
        int lastColumn = Math.min(trees.columns(), trees.columnAt(west + side + margin));
        for (int row = Math.max(0, trees.rowAt(south - margin)); row <= lastRow; row++) {
            for (int column = Math.max(0, trees.columnAt(west - margin)); column <= lastColumn; column++) {
                int[] rows = trees.treeRows(column, row);
                float cellX = (float) (trees.west(column) - west);
                float cellY = (float) (trees.south(row) - south);
                for (int tree = 0, count = trees.count(column, row); tree < count; tree++) {
                    add(forest, texelMeters, rows, tree * TreeRow.WORDS, cellX, cellY);
                }
            }
        }
        encode(forest.scale().ceilingMeters());
    }

    private void add(Forest forest, float texelMeters, int[] rows, int at, float cellX, float cellY) {
        float perMeter = 1 / texelMeters;
        float x = (cellX + TreeRow.x(rows, at)) * perMeter - 0.5f;
        float y = (cellY + TreeRow.y(rows, at)) * perMeter - 0.5f;
        float width = Math.max(forest.trees().spans().spanMeters(rows, at), TreeRow.dbhMeters(rows, at));
        float radius = 0.5f * width * perMeter;
        float reach = forest.trees().spans().reachMeters(rows, at) * perMeter + radius + 1;
        if (width == 0 || Math.min(x, y) < -reach || Math.max(x, y) > TEXELS + reach) {
            return;
        }
        CrownShape shape = forest.impostors().shape(TreeRow.model(rows, at));
        middle.set(x, y);
        if (shape.middle.length() * radius > MIN_SHIFT_TEXELS) {
            shift(TreeRow.rotationDegrees(rows, at), radius * shape.middle.x, radius * shape.middle.y);
        }
        float base = TreeRow.crownBaseMeters(rows, at);
        float length = TreeRow.heightMeters(rows, at) - base;
        float lean = TreeRow.leanSine(rows, at);
        float leanTexels = (base + length / 2) * lean * perMeter;
        if (leanTexels > MIN_SHIFT_TEXELS) {
            shift(TreeRow.leanHeadingDegrees(rows, at), 0, leanTexels);
        }
        float upright = (float) Math.sqrt(1 - lean * lean);
        length = Math.max(length * upright, Math.min(length, width * lean / 2));
        tint(shape, forest.foliage().of(rows, at), TreeRow.barkTint(rows, at));
        splat(shape, radius, base * upright, length, shape.sideOverTop * length / width);
    }

    /** Moves the crown's centre by an offset that is first rotated clockwise. */
    private void shift(float degrees, float east, float north) {
        float sine = (float) Math.sin(Math.toRadians(degrees));
        float cosine = (float) Math.cos(Math.toRadians(degrees));
        middle.add(east * cosine + north * sine, north * cosine - east * sine);
    }

    /**
     * Adds a crown around {@link #middle}. A small one is blurred to about a texel, and thinned to keep its total
     * cover.
     */
    private void splat(CrownShape shape, float radius, float base, float length, float sideOverTop) {
        float x = middle.x;
        float y = middle.y;
        float blurred = (float) Math.sqrt(radius * radius + 0.4f);
        float resolved = radius * radius / (blurred * blurred);
        // Leaves overlap, so a crown's optical depth is more than its cover. That matters less once it is blurred thin.
        float sideways = sideOverTop * depthPerCover(shape.sideCover * radius / blurred);
        int firstX = Math.max(0, (int) (x - blurred + 1));
        int firstY = Math.max(0, (int) (y - blurred + 1));
        int lastX = Math.min(TEXELS - 1, (int) (x + blurred));
        int lastY = Math.min(TEXELS - 1, (int) (y + blurred));
        float ringsPerTexel = CrownShape.RINGS / blurred;
        for (int row = firstY; row <= lastY; row++) {
            for (int column = firstX; column <= lastX; column++) {
                float ring =
                        (float) Math.sqrt((column - x) * (column - x) + (row - y) * (row - y)) * ringsPerTexel - 0.5f;
                ring = ring > 0 ? ring : 0;
                float cover = ring < CrownShape.RINGS ? resolved * between(shape.cover, ring) : 0;
                if (cover > 0) {
                    // A crown that is smaller than a texel is as high as its tip throughout.
                    float top = base + length * (1 - resolved * (1 - between(shape.top, ring)));
                    addFoliage(
                            SUMS * (row * TEXELS + column), cover < MAX_COVER ? cover : MAX_COVER, top, base, sideways);
                }
            }
        }
    }

    private void tint(CrownShape shape, int leafTint, int barkTint) {
        for (int c = 0; c < 3; c++) {
            float bark = Tints.factor(barkTint, c);
            float leaf = Tints.factor(leafTint, c);
            color[c] = shape.color[c] * (bark + shape.foliageFraction * (leaf - bark));
        }
    }

    private static float between(float[] rings, float ring) {
        int inner = (int) ring;
        return rings[inner] + (ring - inner) * (rings[inner + 1] - rings[inner]);
    }

    /**
     * Returns the optical depth for a fraction of cover, divided by that cover. It approximates -ln(1 - cover) / cover.
     */
    private static float depthPerCover(float cover) {
        return (1 - 0.4f * cover) / (1 - 0.85f * cover);
    }

    private void addFoliage(int at, float cover, float top, float base, float sideways) {
        float depth = cover * depthPerCover(cover);
        float weight = cover * top * top * top * top; // Higher foliage hides lower foliage.
        sums[at + DEPTH] += depth;
        sums[at + SIDEWAYS] += cover * sideways;
        sums[at + BASE] += depth * base;
        sums[at + WEIGHT] += weight;
        sums[at + TOP] += weight * top;
        for (int c = 0; c < 3; c++) {
            sums[at + COLOR + c] += weight * color[c];
        }
    }

    private void encode(float ceilingMeters) {
        int lastCovered = 0;
        while (lastCovered < sums.length - SUMS && sums[lastCovered + WEIGHT] == 0) {
            lastCovered += SUMS;
        }
        for (int texel = 0; texel < TEXELS * TEXELS; texel++) {
            int at = SUMS * texel;
            // An empty texel copies a neighbour, so that filtering neither darkens nor lowers the rim of a crown.
            int beside = coveredNear(at);
            lastCovered = beside >= 0 ? beside : lastCovered;
            float perWeight = 1 / Math.max(sums[lastCovered + WEIGHT], 1e-12f);
            float top = beside < 0 ? 0 : sums[beside + TOP] * perWeight / ceilingMeters;
            float base = beside < 0 ? 0 : sums[beside + BASE] / sums[beside + DEPTH] / ceilingMeters;
            // Dithered rounding keeps the mean depth of a sparse forest, which is less than one step of a byte.
            float rounding = (((texel * 0x9e3779b9) >>> 24) - 127.5f) / (256 * 255);
            shapeTexels
                    .put(4 * texel, Texture.toUnorm8(top))
                    .put(4 * texel + 1, Texture.toUnorm8(base))
                    .put(4 * texel + 2, Texture.toUnorm8(sums[at + DEPTH] / MAX_DEPTH + rounding))
                    .put(4 * texel + 3, Texture.toUnorm8(sums[at + SIDEWAYS] / MAX_SIDEWAYS_DEPTH + rounding));
            for (int c = 0; c < 3; c++) {
                colorTexels.put(4 * texel + c, Texture.toUnorm8(sums[lastCovered + COLOR + c] * perWeight));
            }
        }
    }

    /** Readies the texels for upload, with the colours at half the resolution or not. */
    CanopyTile finish(boolean coarseColors) {
        if (coarseColors) {
            halveColors();
        }
        checksum = checksum(shapeTexels) << 32 | checksum(colorTexels);
        return this;
    }

    private long checksum(ByteBuffer texels) {
        crc.reset();
        crc.update(texels);
        texels.clear();
        return crc.getValue();
    }

    /** Averages the colours down to half as many a side, at the start of their buffer. */
    private void halveColors() {
        for (int to = 0; to < TEXELS * TEXELS; to++) {
            int texel = to / 4;
            int from = 8 * (texel / (TEXELS / 2) * TEXELS + texel % (TEXELS / 2)) + to % 4;
            int sum = 2;
            for (int corner = 0; corner < 4; corner++) {
                sum += colorTexels.get(from + 4 * (corner % 2 + corner / 2 * TEXELS)) & 0xff;
            }
            colorTexels.put(to, (byte) (sum / 4));
        }
    }

    /**
     * Returns where the sums of this texel start if it has foliage, or else those of a neighbour that has, or else -1.
     */
    private int coveredNear(int at) {
        int row = SUMS * TEXELS;
        if (sums[at + WEIGHT] > 0) {
            return at;
        } else if (at % row > 0 && sums[at - SUMS + WEIGHT] > 0) {
            return at - SUMS;
        } else if (at % row < row - SUMS && sums[at + SUMS + WEIGHT] > 0) {
            return at + SUMS;
        } else if (at >= row && sums[at - row + WEIGHT] > 0) {
            return at - row;
        }
        return at + row < sums.length && sums[at + row + WEIGHT] > 0 ? at + row : -1;
    }
}
