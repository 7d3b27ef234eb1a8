package flywood.internal.io.terrain;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import flywood.io.BadFileException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * One band of a TIFF image, whose blocks (strips or tiles) are unpacked on all cores. The library's own image reader is
 * not used, because it goes through every block above the requested rows, and supports neither 64-bit integers nor
 * sparse files.
 */
final class TiffBand implements Samples.Source {
    private static final int SEPARATE_PLANES = 2;
    private static final int MAX_BANDS = 1024;
    private static final int MAX_ROW_BYTES = 1 << 26;
    /**
     * Every block in a row of blocks may be partly read at the same time, and each holds buffers until it is finished.
     */
    private static final int MAX_BLOCKS_ACROSS = 4096;

    private final TiffTags tags;
    private final TiffCompression compression;
    private final TiffPixels pixels;
    private final int columns;
    private final int rows;
    private final int blockColumns;
    private final int blockRows;
    private final int blocksAcross;
    private final double[] offsets;
    private final double[] lengths;
    private final float ifAbsent;

    /**
     * Prepares to read one band.
     *
     * @param ifAbsent the value of the blocks that a sparse file leaves out
     */
    TiffBand(TiffTags tags, int band, float ifAbsent, long fileBytes) {
        this.tags = tags;
        this.ifAbsent = ifAbsent;
        compression = TiffCompression.of(tags);
        columns = tags.integer(TIFF.TAG_IMAGE_WIDTH, 0);
        rows = tags.integer(TIFF.TAG_IMAGE_HEIGHT, 0);
        int bands = tags.integer(TIFF.TAG_SAMPLES_PER_PIXEL, 1);
        boolean planar = tags.integer(TIFF.TAG_PLANAR_CONFIGURATION, 1) == SEPARATE_PLANES;
        pixels = TiffPixels.of(tags, compression, planar ? 1 : bands, planar ? 0 : band);
        blockColumns = tags.integer(TIFF.TAG_TILE_WIDTH, columns);
        blockRows = Math.min(rows, tags.integer(TIFF.TAG_TILE_HEIGTH, tags.integer(TIFF.TAG_ROWS_PER_STRIP, rows)));
        if (Math.min(blockColumns, blockRows) < 1
                || bands <= band
                || bands > MAX_BANDS
                || pixels.rowBytes(blockColumns) > MAX_ROW_BYTES
                || columns / blockColumns > MAX_BLOCKS_ACROSS) {
            throw tags.damaged("its strips or tiles have an impossible size");
        }
        blocksAcross = (columns - 1) / blockColumns + 1;
        int blocks = blocksAcross * ((rows - 1) / blockRows + 1);
        int first = planar ? band * blocks : 0;
        offsets = table(TIFF.TAG_TILE_OFFSETS, TIFF.TAG_STRIP_OFFSETS, first, blocks);
        lengths = table(TIFF.TAG_TILE_BYTE_COUNTS, TIFF.TAG_STRIP_BYTE_COUNTS, first, blocks);
        for (int block = 0; block < blocks; block++) {
            long bytes = pixels.rowBytes(blockColumns) * Math.min(blockRows, rows - block / blocksAcross * blockRows);
            double present = Math.min(lengths[block], fileBytes - offsets[block]);
            if (lengths[block] != 0 && !(offsets[block] >= 0 && present * compression.maxRatio >= bytes)) {
                throw tags.damaged("it is too short for the " + columns + " x " + rows + " cells that it claims");
            }
        }
    }

    private double[] table(int tileTag, int stripTag, int first, int count) {
        double[] tiles = tags.numbers(tileTag);
        double[] all = tiles.length > 0 ? tiles : tags.numbers(stripTag);
        if (all.length < (long) first + count) {
            throw tags.damaged("it lists too few strips or tiles for its size");
        }
        return Arrays.copyOfRange(all, first, first + count);
    }

    TiffPixels pixels() {
        return pixels;
    }

    @Override
    public Samples open() throws IOException {
        return new Reading(FileChannel.open(tags.file()));
    }

    private final class Reading implements Samples {
        private final FileChannel channel;
        /** The open streams of the blocks that extend below the rows read so far. A whole image may be one strip. */
        private final Map<Integer, InputStream> begun = new ConcurrentHashMap<>();

        private int nextRow;

        Reading(FileChannel channel) {
            this.channel = channel;
        }

        @Override
        public void read(float[] dest, int count) {
            int firstRow = nextRow;
            nextRow += count;
            IntStream.range(firstRow / blockRows * blocksAcross, ((nextRow - 1) / blockRows + 1) * blocksAcross)
                    .parallel()
                    .forEach(block -> {
                        try {
                            read(block, firstRow, firstRow + count, dest);
                        } catch (IOException e) {
                            throw undecodable();
                        }
                    });
        }

        private void read(int block, int firstRow, int endRow, float[] dest) throws IOException {
            int top = block / blocksAcross * blockRows;
            int left = block % blocksAcross * blockColumns;
            int count = Math.min(blockColumns, columns - left);
            InputStream in = begun.computeIfAbsent(
                    block,
                    unread -> compression.unpack(new Slice(channel, (long) offsets[block], (long) lengths[block])));
            byte[] line = new byte[lengths[block] == 0 ? 0 : (int) pixels.rowBytes(blockColumns)];
            for (int row = Math.max(top, firstRow); row < Math.min(top + blockRows, endRow); row++) {
                int at = (row - firstRow) * columns + left;
                if (line.length == 0) {
                    Arrays.fill(dest, at, at + count, ifAbsent);
                } else if (in.readNBytes(line, 0, line.length) == line.length) {
                    pixels.decode(line, count, dest, at);
                } else {
                    throw undecodable();
                }
            }
            if (Math.min(top + blockRows, rows) <= endRow) {
                if (compression == TiffCompression.DEFLATE && line.length > 0) {
                    // Deflate's checksum comes last, so the rows that pad a tile are read too.
                    long unused = in.skip((long) line.length * tags.integer(TIFF.TAG_TILE_HEIGTH, blockRows));
                }
                begun.remove(block);
                in.close();
            }
        }

        private BadFileException undecodable() {
            return tags.damaged("its heights cannot be unpacked");
        }

        @Override
        public void close() throws IOException {
            channel.close();
            for (InputStream in : begun.values()) {
                in.close();
            }
        }
    }

    /** A stream over part of a file that other threads are also reading. */
    private static final class Slice extends InputStream {
        private final FileChannel channel;
        private long position;
        private long left;

        Slice(FileChannel channel, long position, long length) {
            this.channel = channel;
            this.position = position;
            left = length;
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 1 ? -1 : Byte.toUnsignedInt(one[0]);
        }

        @Override
        public int read(byte[] dest, int offset, int length) throws IOException {
            int count = left == 0
                    ? -1
                    : channel.read(ByteBuffer.wrap(dest, offset, (int) Math.min(length, left)), position);
            position += Math.max(count, 0);
            left -= Math.max(count, 0);
            return count;
        }
    }
}
