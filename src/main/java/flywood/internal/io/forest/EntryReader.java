package flywood.internal.io.forest;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads one entry of a ZIP file as little-endian numbers. It verifies the checksum after reading the last byte. */
final class EntryReader {
    /** Deflate's highest possible compression ratio. */
    private static final int MAX_DEFLATE_RATIO = 1032;

    private static final int CHUNK_BYTES = 1 << 16;

    private final ZipEntry entry;
    private final CRC32 checksum = new CRC32();
    private final DataInputStream in;
    private final ByteBuffer chunk = ByteBuffer.allocate(CHUNK_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private long left;

    /**
     * Opens an entry that must have exactly this size. That confirms a number in the manifest before memory is
     * allocated for it.
     */
    EntryReader(ZipFile zip, String name, long bytes) throws IOException {
        entry = zip.getEntry(name);
        if (entry == null || entry.getSize() != bytes) {
            throw new IOException(name + (entry == null ? " is missing" : " has the wrong size"));
        }
        left = bytes;
        in = new DataInputStream(
                new BufferedInputStream(new CheckedInputStream(zip.getInputStream(entry), checksum), CHUNK_BYTES));
    }

    /** Throws if the ZIP directory claims more data than a file of this size can hold. */
    static void requirePlausibleSizes(ZipFile zip, long fileBytes) throws IOException {
        long left = fileBytes;
        for (ZipEntry entry : zip.stream().toList()) {
            long packed = entry.getCompressedSize();
            long ratio = entry.getMethod() == ZipEntry.STORED ? 1 : MAX_DEFLATE_RATIO;
            if (packed < 0 || packed > left || entry.getSize() < 0 || entry.getSize() > ratio * packed) {
                throw new IOException("its directory gives impossible sizes");
            }
            left -= packed;
        }
    }

    /** Reads the whole entry, as do {@link #floats} and {@link #ints}. */
    byte[] bytes() throws IOException {
        byte[] all = new byte[length(Byte.BYTES)];
        for (int at = 0; at < all.length; at += chunk.limit()) {
            next(all.length - at, Byte.BYTES).get(all, at, chunk.limit());
        }
        return all;
    }

    float[] floats() throws IOException {
        float[] all = new float[length(Float.BYTES)];
        for (int at = 0; at < all.length; at += chunk.limit() / Float.BYTES) {
            next(all.length - at, Float.BYTES).asFloatBuffer().get(all, at, chunk.limit() / Float.BYTES);
        }
        return all;
    }

    int[] ints() throws IOException {
        int[] all = new int[length(Integer.BYTES)];
        read(all, all.length);
        return all;
    }

    /** Reads the next {@code count} values into the start of an array. */
    void read(int[] into, int count) throws IOException {
        for (int at = 0; at < count; at += chunk.limit() / Integer.BYTES) {
            next(count - at, Integer.BYTES).asIntBuffer().get(into, at, chunk.limit() / Integer.BYTES);
        }
    }

    private int length(int bytesEach) throws IOException {
        if (left / bytesEach > Integer.MAX_VALUE - 8) {
            throw new IOException(entry.getName() + " is too large");
        }
        return (int) (left / bytesEach);
    }

    private ByteBuffer next(int wanted, int bytesEach) throws IOException {
        chunk.clear().limit(Math.min(wanted, CHUNK_BYTES / bytesEach) * bytesEach);
        in.readFully(chunk.array(), 0, chunk.limit());
        left -= chunk.limit();
        if (left == 0) {
            in.close();
            if (checksum.getValue() != entry.getCrc()) {
                throw new IOException(entry.getName() + " fails its checksum");
            }
        }
        return chunk;
    }
}
