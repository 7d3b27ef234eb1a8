package flywood.internal.io.forest;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.time.LocalDateTime;
import java.util.zip.CRC32;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes the entries of a ZIP file, as little-endian numbers. */
final class EntryWriter implements AutoCloseable {
    /** The same world must give the same bytes, so no entry has the real time. */
    private static final LocalDateTime TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream zip;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private final long maxDeflatedBytes;
    private OutputStream out;

    /** Writes an entry's content. It may be run twice, and must write the same bytes both times. */
    interface Content {
        void put() throws IOException;
    }

    /** Creates a writer. Entries larger than {@code maxDeflatedBytes} are stored uncompressed. */
    EntryWriter(OutputStream file, long maxDeflatedBytes) {
        this.maxDeflatedBytes = maxDeflatedBytes;
        zip = new ZipOutputStream(file);
        zip.setLevel(Deflater.BEST_SPEED);
        out = zip;
    }

    void entry(String name, long bytes, Content content) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(TIME);
        entry.setSize(bytes);
        if (bytes > maxDeflatedBytes) {
            // ZIP needs the checksum of an uncompressed entry before its data.
            CRC32 checksum = new CRC32();
            run(content, new CheckedOutputStream(OutputStream.nullOutputStream(), checksum));
            entry.setMethod(ZipEntry.STORED);
            entry.setCrc(checksum.getValue());
        }
        zip.putNextEntry(entry);
        run(content, zip);
        zip.closeEntry();
    }

    void entry(String name, ByteBuffer bytes) throws IOException {
        entry(name, bytes.remaining(), () -> put(bytes.slice()));
    }

    void put(ByteBuffer bytes) throws IOException {
        for (int at = 0, count; at < bytes.limit(); at += count) {
            count = room(bytes.limit() - at, Byte.BYTES);
            buffer.put(bytes.slice(at, count));
        }
    }

    void put(IntBuffer ints) throws IOException {
        for (int at = 0, count; at < ints.limit(); at += count) {
            count = room(ints.limit() - at, Integer.BYTES);
            buffer.asIntBuffer().put(ints.slice(at, count));
            buffer.position(buffer.position() + count * Integer.BYTES);
        }
    }

    void put(FloatBuffer floats) throws IOException {
        for (int at = 0, count; at < floats.limit(); at += count) {
            count = room(floats.limit() - at, Float.BYTES);
            buffer.asFloatBuffer().put(floats.slice(at, count));
            buffer.position(buffer.position() + count * Float.BYTES);
        }
    }

    void put(int value) throws IOException {
        room(1, Integer.BYTES);
        buffer.putInt(value);
    }

    /** Makes room for at least one value, and returns how many of those wanted fit. */
    private int room(int wanted, int bytesEach) throws IOException {
        if (buffer.remaining() < bytesEach) {
            drain();
        }
        return Math.min(wanted, buffer.remaining() / bytesEach);
    }

    private void run(Content content, OutputStream into) throws IOException {
        out = into;
        content.put();
        drain();
    }

    private void drain() throws IOException {
        out.write(buffer.array(), 0, buffer.position());
        buffer.clear();
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
