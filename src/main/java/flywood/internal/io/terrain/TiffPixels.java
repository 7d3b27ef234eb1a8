package flywood.internal.io.terrain;

import com.twelvemonkeys.imageio.metadata.tiff.TIFF;
import flywood.io.BadFileException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The layout of one band's values in an unpacked row of a TIFF's strip or tile.
 *
 * @param stride the number of values that each pixel has in the row
 * @param place the index of the wanted value within a pixel
 */
record TiffPixels(int format, int bits, int predictor, int stride, int place, ByteOrder order) {
    static final int UNSIGNED = 1;
    static final int SIGNED = 2;
    static final int FLOAT = 3;

    private static final int DIFFERENCES = 2;
    private static final int FLOAT_DIFFERENCES = 3;

    static TiffPixels of(TiffTags tags, TiffCompression compression, int stride, int place) {
        int stated = tags.integer(TIFF.TAG_SAMPLE_FORMAT, UNSIGNED);
        // Format 4 is "undefined", which the specification says to read as unsigned.
        int format = stated == 4 ? UNSIGNED : stated;
        int bits = tags.integer(TIFF.TAG_BITS_PER_SAMPLE, 1);
        int predictor = compression.takesPredictor() ? tags.integer(TIFF.TAG_PREDICTOR, 1) : 1;
        boolean readable = format == FLOAT
                ? bits == 16 || bits == 32 || bits == 64
                : (format == UNSIGNED || format == SIGNED) && bits >= 1 && (bits <= 32 || bits == 64);
        if (!readable || tags.integer(TIFF.TAG_FILL_ORDER, 1) != 1) {
            throw new BadFileException(
                    tags.file(),
                    "its " + bits + "-bit " + (format > FLOAT ? "complex " : "")
                            + "samples are not supported; save it as Float32: gdal_translate -ot Float32 IN.tif OUT.tif");
        }
        if (predictor < 1 || predictor > FLOAT_DIFFERENCES || (predictor > 1 && bits % 8 != 0)) {
            throw tags.damaged("there is no predictor " + predictor + " for " + bits + "-bit samples");
        }
        return new TiffPixels(format, bits, predictor, stride, place, tags.order());
    }

    long rowBytes(long pixels) {
        return (pixels * stride * bits + 7) / 8;
    }

    /** Decodes the first {@code count} pixels of a row. It may overwrite the row. */
    void decode(byte[] row, int count, float[] dest, int offset) {
        if (predictor == FLOAT_DIFFERENCES) {
            decodePlanes(row, count, dest, offset);
            return;
        }
        ByteBuffer bytes = ByteBuffer.wrap(row).order(order);
        long value = 0;
        for (int i = 0; i < count; i++) {
            value = raw(bytes, i * stride + place) + (predictor == DIFFERENCES ? value : 0);
            dest[offset + i] = number(value);
        }
    }

    /**
     * Decodes a row with the floating-point predictor, which stores the first bytes of all its values together, then
     * all the second bytes, and so on.
     */
    private void decodePlanes(byte[] row, int count, float[] dest, int offset) {
        byte sum = 0;
        for (int at = place; at < row.length; at += stride) {
            sum = (byte) (sum + row[at]);
            row[at] = sum;
        }
        int planeBytes = row.length / (bits / 8);
        for (int i = 0; i < count; i++) {
            long value = 0;
            for (int at = i * stride + place; at < row.length; at += planeBytes) {
                value = value << 8 | Byte.toUnsignedLong(row[at]);
            }
            dest[offset + i] = number(value);
        }
    }

    /** Returns one raw value. Only the low {@link #bits} bits of the result are valid. */
    private long raw(ByteBuffer row, int index) {
        return switch (bits) {
            case 8 -> row.get(index);
            case 16 -> row.getShort(2 * index);
            case 32 -> row.getInt(4 * index);
            case 64 -> row.getLong(8 * index);
            default -> packed(row, (long) index * bits);
        };
    }

    /** Returns a value of an unusual width. Those are packed from the highest bit, whatever the byte order. */
    private long packed(ByteBuffer row, long firstBit) {
        long endBit = firstBit + bits;
        long value = 0;
        for (long at = firstBit / 8; 8 * at < endBit; at++) {
            value = value << 8 | Byte.toUnsignedLong(row.get((int) at));
        }
        return value >>> (-endBit & 7);
    }

    private float number(long value) {
        if (format == FLOAT) {
            return bits == 32
                    ? Float.intBitsToFloat((int) value)
                    : bits == 64 ? (float) Double.longBitsToDouble(value) : half((int) value);
        }
        int spare = Long.SIZE - bits;
        if (format == SIGNED) {
            return (float) (value << spare >> spare);
        }
        long unsigned = value << spare >>> spare;
        return unsigned < 0 ? 0x1p64f : (float) unsigned;
    }

    /** Converts a 16-bit float. Shifting its bits into a float's fields gives its value times 2 to the power -112. */
    private static float half(int value) {
        float size = (value & 0x7c00) == 0x7c00 ? Float.NaN : Float.intBitsToFloat((value & 0x7fff) << 13) * 0x1p112f;
        return (value & 0x8000) == 0 ? size : -size;
    }
}
