package flywood.internal.io.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Decodes TIFF's LZW compression (TIFF 6.0, section 13). Every string in the table is a slice of the output since the
 * table was last cleared, so the table stores only where each one starts.
 */
final class Lzw extends InputStream {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int FIRST_STRING = 258;
    private static final int MAX_BITS = 12;
    /** Some writers continue for a while with a full table, and libtiff accepts that. */
    private static final int MAX_CODES = (1 << MAX_BITS) + 1024;

    private final InputStream packed;
    private final byte[] input = new byte[1 << 13];
    /**
     * Where the output of each code since the last clear starts. String n is the output of code n plus one more byte.
     */
    private final int[] starts = new int[MAX_CODES + 1];

    private byte[] output = new byte[1 << 14];
    private int inputAt;
    private int inputEnd;
    private int bits;
    private int bitCount;
    private int outputAt;
    private int outputEnd;
    private boolean ended;

    Lzw(InputStream packed) {
        this.packed = packed;
    }

    @Override
    public int read() throws IOException {
        return hasOutput() ? Byte.toUnsignedInt(output[outputAt++]) : -1;
    }

    @Override
    public int read(byte[] dest, int offset, int length) throws IOException {
        if (!hasOutput()) {
            return -1;
        }
        int count = Math.min(length, outputEnd - outputAt);
        System.arraycopy(output, outputAt, dest, offset, count);
        outputAt += count;
        return count;
    }

    private boolean hasOutput() throws IOException {
        while (outputAt == outputEnd && !ended) {
            outputAt = 0;
            outputEnd = decodeUntilClear();
        }
        return outputAt < outputEnd;
    }

    private int decodeUntilClear() throws IOException {
        int end = 0;
        for (int n = 0; n < MAX_CODES; n++) {
            // In TIFF, the code width grows one string earlier than it needs to.
            int code = nextCode(Math.min(MAX_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(FIRST_STRING + n)));
            starts[n] = end;
            if (end + n + 1 > output.length) {
                output = Arrays.copyOf(output, 2 * output.length);
            }
            if (code < CLEAR) {
                output[end++] = (byte) code;
            } else if (code >= FIRST_STRING && code - FIRST_STRING < n) {
                // This copies byte by byte, because the newest string ends with its own first byte.
                int last = starts[code - FIRST_STRING + 1];
                for (int from = starts[code - FIRST_STRING]; from <= last; from++) {
                    output[end++] = output[from];
                }
            } else {
                // A code that is not in the table also ends the data, and the caller then finds the data too short.
                ended = code != CLEAR;
                return end;
            }
        }
        ended = true;
        return end;
    }

    private int nextCode(int width) throws IOException {
        while (bitCount < width) {
            if (inputAt == inputEnd) {
                inputAt = 0;
                inputEnd = packed.readNBytes(input, 0, input.length);
                if (inputEnd == 0) {
                    return END;
                }
            }
            bits = bits << 8 | Byte.toUnsignedInt(input[inputAt++]);
            bitCount += 8;
        }
        bitCount -= width;
        return bits >>> bitCount & (1 << width) - 1;
    }
}
