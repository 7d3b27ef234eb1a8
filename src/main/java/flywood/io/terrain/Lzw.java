package flywood.io.terrain;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Undoes TIFF's LZW compression (TIFF 6.0, section 13). Every string in the table is a stretch of what has been decoded
 * since the table was last cleared, so the table holds only where each one starts.
 */
final class Lzw extends InputStream {
    private static final int CLEAR = 256;
    private static final int END = 257;
    private static final int FIRST_STRING = 258;
    private static final int MAX_BITS = 12;
    /** Some writers go on for a while with a full table, and libtiff lets them. */
    private static final int MAX_CODES = (1 << MAX_BITS) + 1024;

    private final InputStream packed;
    private final byte[] input = new byte[1 << 13];
    /** Where the output of each code since the last clear starts. String n is that of code n, and one byte more. */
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
            // Codes widen one string earlier than they need to.
            int code = nextCode(Math.min(MAX_BITS, Integer.SIZE - Integer.numberOfLeadingZeros(FIRST_STRING + n)));
            starts[n] = end;
            if (end + n + 1 > output.length) {
                output = Arrays.copyOf(output, 2 * output.length);
            }
            if (code < CLEAR) {
                output[end++] = (byte) code;
            } else if (code >= FIRST_STRING && code - FIRST_STRING < n) {
                // Byte by byte, as the newest string ends in its own first byte.
                int last = starts[code - FIRST_STRING + 1];
                for (int from = starts[code - FIRST_STRING]; from <= last; from++) {
                    output[end++] = output[from];
                }
            } else {
                // A code that is not in the table ends the data too, and the reader then finds it short.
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
