package flywood.internal.io.terrain;

import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Undoes Zstandard compression with aircompressor, which reports damaged data by several unchecked exceptions. */
final class Zstd extends FilterInputStream {
    Zstd(InputStream packed) {
        super(new ZstdInputStream(new NarrowWindow(packed)));
    }

    @Override
    public int read(byte[] dest, int offset, int length) throws IOException {
        try {
            return in.read(dest, offset, length);
        } catch (RuntimeException e) {
            throw new IOException(e);
        }
    }

    /**
     * Levels above 19 declare a window of over 8 MB, which the library refuses, although a TIFF's blocks are nearly
     * always too small to use it. This lowers the claim in the frame's header (RFC 8878, section 3.1.1.1).
     */
    private static final class NarrowWindow extends BufferedInputStream {
        private static final int SINGLE_SEGMENT = 0x20;
        private static final int EIGHT_MEGABYTES = 13 << 3;

        private boolean begun;

        NarrowWindow(InputStream packed) {
            super(packed);
        }

        @Override
        public synchronized int read(byte[] dest, int offset, int length) throws IOException {
            int read = super.read(dest, offset, length);
            if (!begun && read > 5 && (dest[offset + 4] & SINGLE_SEGMENT) == 0) {
                dest[offset + 5] = (byte) Math.min(Byte.toUnsignedInt(dest[offset + 5]), EIGHT_MEGABYTES);
            }
            begun = true;
            return read;
        }
    }
}
