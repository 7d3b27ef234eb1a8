package flywood.internal.render.terrain;

import static org.lwjgl.system.MemoryUtil.memAlloc;
import static org.lwjgl.system.MemoryUtil.memFree;

import flywood.internal.gl.GlObject;
import flywood.internal.gl.Gpu;
import flywood.internal.gl.Scope;
import flywood.internal.gl.Texture;
import flywood.internal.gl.Texture.Format;
import flywood.internal.gl.UniformBlock;
import flywood.internal.io.Resources;
import flywood.internal.render.shader.Sampler;
import flywood.internal.source.HeightSource;
import flywood.internal.visibility.View;
import flywood.internal.world.Image;
import flywood.world.Block;
import flywood.world.Heightmap;
import flywood.world.Terrain;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Holds the terrain on the GPU: heights, normals, tiles, the tiles' blended colours, and each {@link Terrain}'s
 * texture.
 */
public final class TerrainMaps implements GlObject {
    /** The ground textures and the fine noise in shaders/terrain.frag all repeat after this distance. */
    private static final double TEXTURE_PERIOD_METERS = 96;

    /** This is added to a tile if the quad north-east of its sample is cut out. */
    public static final int CUTOUT_FLAG = 128;

    private static final int STRIP_ROWS = 128;

    /** A land with more samples than this has one normal for every four of them, to save memory. */
    private static final int MAX_FULL_NORMAL_SAMPLES = 8_000_000;

    @FunctionalInterface
    private interface Texels {
        void put(int column, int row, ByteBuffer dest, int at);
    }

    private final Scope scope = new Scope();
    private final HeightSource source;
    private final Heightmap land;
    /** Holds four values for each terrain: its mean red, green and blue, and 255 if it is water. */
    private final int[] means = new int[4 * Terrain.ALL.size()];

    private final Texture groundTextures;
    private final Texture heights;
    private final Texture tiles;
    private final Texture colors;
    private final Texture normals;
    private final int normalStep;

    public TerrainMaps(Gpu gpu, HeightSource source) {
        this.source = source;
        this.land = source.overview();
        groundTextures = scope.own(groundTextures(gpu));
        heights = map(gpu, Format.R32F, false, 1);
        tiles = map(gpu, Format.R8, false, 1);
        colors = map(gpu, Format.RGBA8, true, 1);
        normalStep = (long) land.columns() * land.rows() > MAX_FULL_NORMAL_SAMPLES ? 2 : 1;
        normals = map(gpu, Format.RG8, true, normalStep);
        refresh(new Block(0, 0, land.columns() - 1, land.rows() - 1));
    }

    /** Uploads what depends on some samples and their tiles. */
    public void refresh(Block samples) {
        Block block = samples.grown(1).within(land.columns(), land.rows());
        fill(heights, block, (column, row, dest, at) -> dest.putFloat(at, land.sample(column, row)));
        fill(normals, block.coarser(normalStep).within(normals.width(0), normals.height(0)), this::putNormal);
        fill(tiles, block, this::putTile);
        fill(colors, block, this::putColor);
    }

    /** Each texture is stored relative to its mean, so that it adds only detail to the blended colours. */
    private Texture groundTextures(Gpu gpu) {
        List<Image> images = Terrain.ALL.parallelStream()
                .map(terrain -> Resources.texture(terrain.texture()))
                .toList();
        int side = images.get(0).width();
        Texture array = Texture.array(gpu, Format.RGBA8, side, side, images.size(), Texture.fullLevels(side, side));
        for (Terrain terrain : Terrain.ALL) {
            byte[] rgba = new byte[4 * side * side];
            images.get(terrain.index()).rgba().get(rgba);
            for (int c = 0; c < 3; c++) {
                long sum = 0;
                for (int i = c; i < rgba.length; i += 4) {
                    sum += rgba[i] & 0xff;
                }
                int mean = Math.max(1, Math.round((float) sum / (side * side)));
                means[4 * terrain.index() + c] = mean;
                for (int i = c; i < rgba.length; i += 4) {
                    rgba[i] = Texture.toUnorm8(0.5f * (rgba[i] & 0xff) / mean);
                }
            }
            means[4 * terrain.index() + 3] = terrain.isWater() ? 255 : 0;
            array.write(0, terrain.index(), rgba);
        }
        array.generateMipmaps();
        return array;
    }

    private Texture map(Gpu gpu, Format format, boolean mipmapped, int step) {
        int columns = land.columns() / step;
        int rows = land.rows() / step;
        return scope.own(Texture.of2d(gpu, format, columns, rows, mipmapped ? Texture.fullLevels(columns, rows) : 1))
                .clamped();
    }

    private void fill(Texture texture, Block block, Texels texels) {
        int columns = block.columns();
        Format format = texture.format();
        ByteBuffer strip = memAlloc(STRIP_ROWS * columns * format.bytes());
        for (int start = block.firstRow(); start <= block.lastRow(); start += STRIP_ROWS) {
            int first = start;
            int rows = Math.min(STRIP_ROWS, block.lastRow() + 1 - first);
            IntStream.range(0, rows).parallel().forEach(row -> {
                for (int column = 0; column < columns; column++) {
                    texels.put(
                            block.firstColumn() + column,
                            first + row,
                            strip,
                            (row * columns + column) * format.bytes());
                }
            });
            texture.write(0, 0, block.firstColumn(), first, columns, rows, strip);
        }
        memFree(strip);
        texture.generateMipmaps(block.firstColumn(), block.firstRow(), columns, block.rows());
    }

    private void putTile(int column, int row, ByteBuffer dest, int at) {
        boolean cut = !source.cutout().isEmpty() && source.cutout().lacksGround(column, row);
        dest.put(at, (byte) (source.tile(column, row).index() | (cut ? CUTOUT_FLAG : 0)));
    }

    /** Blurs over the neighbouring tiles, which rounds their corners off. */
    private void putColor(int column, int row, ByteBuffer dest, int at) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int water = 0;
        for (int y = -1; y <= 1; y++) {
            for (int x = -1; x <= 1; x++) {
                int weight = x == 0 && y == 0 ? 4 : x == 0 || y == 0 ? 2 : 1;
                int mean = 4
                        * source.tile(
                                        Math.max(0, Math.min(column + x, land.columns() - 1)),
                                        Math.max(0, Math.min(row + y, land.rows() - 1)))
                                .index();
                red += weight * means[mean];
                green += weight * means[mean + 1];
                blue += weight * means[mean + 2];
                water += weight * means[mean + 3];
            }
        }
        dest.put(at, (byte) (red / 16))
                .put(at + 1, (byte) (green / 16))
                .put(at + 2, (byte) (blue / 16))
                .put(at + 3, (byte) (water / 16));
    }

    private void putNormal(int column, int row, ByteBuffer dest, int at) {
        float east = 0;
        float north = 0;
        for (int i = 0; i < normalStep; i++) {
            east += land.slopeEast(column * normalStep + i, row * normalStep + i) / normalStep;
            north += land.slopeNorth(column * normalStep + i, row * normalStep + i) / normalStep;
        }
        float half = 0.5f / (float) Math.sqrt(1 + east * east + north * north);
        dest.put(at, Texture.toUnorm8(0.5f - east * half)).put(at + 1, Texture.toUnorm8(0.5f - north * half));
    }

    public void bind() {
        Sampler.HEIGHTS.bind(heights);
        Sampler.TILES.bind(tiles);
        Sampler.LAND_COLORS.bind(colors);
        Sampler.LAND_NORMALS.bind(normals);
        Sampler.GROUND_TEXTURES.bind(groundTextures);
    }

    public static void writeUniforms(Heightmap land, View view, UniformBlock block) {
        double x = view.origin().x() - land.west();
        double y = view.origin().y() - land.south();
        block.member("originOnMap").put((float) x).put((float) y).put((float)
                view.origin().z());
        block.member("originOnTexture").put((float) (x % TEXTURE_PERIOD_METERS)).put((float)
                (y % TEXTURE_PERIOD_METERS));
        block.member("landSamples").put(land.columns()).put(land.rows());
        block.member("sampleMeters").put((float) land.cellWidthMeters()).put((float) land.cellDepthMeters());
        block.member("reliefMeters").put(land.maxMeters() - land.minMeters());
        block.member("valleyMeters").put(land.minMeters());
    }

    @Override
    public void close() {
        scope.close();
    }
}
