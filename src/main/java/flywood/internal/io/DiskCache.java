package flywood.internal.io;

import flywood.io.BadFileException;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.zip.CRC32C;

/**
 * Caches data that is slow to compute. If an entry is missing, damaged or could not be written, the caller just
 * computes it again.
 */
public final class DiskCache {
    private static final long MAX_BYTES = 1L << 30;
    private static final String SUFFIX = ".baked";

    private final Path folder;

    public DiskCache(Path folder) {
        this.folder = folder;
    }

    /**
     * Returns the cache in the folder that the system property {@code flywood.cache} names, or else in the user's cache
     * folder.
     */
    public static DiskCache ofUser() {
        return new DiskCache(UserFolder.CACHE.path());
    }

    public Optional<byte[]> get(String key) {
        Path file = folder.resolve(key + SUFFIX);
        try (DataInputStream in = new DataInputStream(Files.newInputStream(file))) {
            byte[] content = new byte[(int) Math.max(0, Math.min(Files.size(file) - Integer.BYTES, MAX_BYTES))];
            in.readFully(content);
            return content.length > 0 && in.readInt() == checksum(content) ? Optional.of(content) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /**
     * Reads an entry whose format has its own integrity checks. The reader throws a {@link BadFileException} if it is
     * damaged.
     */
    public <T> Optional<T> read(String key, Function<Path, T> reader) {
        try {
            return Optional.of(folder.resolve(key + SUFFIX))
                    .filter(Files::exists)
                    .map(reader);
        } catch (BadFileException e) {
            return Optional.empty();
        }
    }

    /** Stores an entry, and deletes the oldest entries beyond a gigabyte. Returns whether it succeeded. */
    public boolean put(String key, byte[] content) {
        byte[] checked = Arrays.copyOf(content, content.length + Integer.BYTES);
        ByteBuffer.wrap(checked).putInt(content.length, checksum(content));
        return write(key, file -> OutputFiles.write(file, checked));
    }

    /** Stores an entry for {@link #read}, in the same way as {@link #put}. */
    public boolean write(String key, Consumer<Path> writer) {
        try {
            writer.accept(Files.createDirectories(folder).resolve(key + SUFFIX));
            prune();
            return true;
        } catch (IOException | BadFileException e) {
            return false;
        }
    }

    private synchronized void prune() throws IOException {
        record Entry(File file, long modified) {}
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(SUFFIX));
        long bytes = 0;
        for (Entry entry : Arrays.stream(files == null ? new File[0] : files)
                .map(file -> new Entry(file, file.lastModified()))
                .sorted(Comparator.comparingLong(Entry::modified).reversed())
                .toList()) {
            bytes += entry.file().length();
            if (bytes > MAX_BYTES) {
                Files.deleteIfExists(entry.file().toPath());
            }
        }
    }

    private static int checksum(byte[] bytes) {
        CRC32C crc = new CRC32C();
        crc.update(bytes);
        return (int) crc.getValue();
    }
}
