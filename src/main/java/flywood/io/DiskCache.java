package flywood.io;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.zip.CRC32C;

/** Keeps bytes that are slow to make. An entry that is missing, damaged or cannot be written is simply made again. */
public final class DiskCache {
    private static final long MAX_BYTES = 1L << 30;
    private static final String SUFFIX = ".baked";

    private final Path folder;

    public DiskCache(Path folder) {
        this.folder = folder;
    }

    /** In the folder that the system property {@code flywood.cache} names, or else under the user's cache folder. */
    public static DiskCache ofUser() {
        String base = System.getenv(File.separatorChar == '\\' ? "LOCALAPPDATA" : "XDG_CACHE_HOME");
        Path caches =
                base == null || base.isEmpty() ? Path.of(System.getProperty("user.home"), ".cache") : Path.of(base);
        return new DiskCache(Path.of(
                System.getProperty("flywood.cache", caches.resolve("flywood").toString())));
    }

    public Optional<byte[]> get(String key) {
        try {
            byte[] file = Files.readAllBytes(folder.resolve(key + SUFFIX));
            int length = file.length - Integer.BYTES;
            boolean whole = length > 0 && ByteBuffer.wrap(file).getInt(length) == checksum(file, length);
            return whole ? Optional.of(Arrays.copyOf(file, length)) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** Stores an entry, and drops the oldest ones beyond a gigabyte. Returns whether it could. */
    public boolean put(String key, byte[] content) {
        try {
            Files.createDirectories(folder);
            byte[] file = Arrays.copyOf(content, content.length + Integer.BYTES);
            ByteBuffer.wrap(file).putInt(content.length, checksum(content, content.length));
            OutputFiles.write(folder.resolve(key + SUFFIX), file);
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

    private static int checksum(byte[] bytes, int length) {
        CRC32C crc = new CRC32C();
        crc.update(bytes, 0, length);
        return (int) crc.getValue();
    }
}
