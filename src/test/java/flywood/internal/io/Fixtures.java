package flywood.internal.io;

import java.nio.file.Path;

/** The small files that tests read. */
public final class Fixtures {
    private Fixtures() {}

    /** By its path under src/test/resources/flywood/io, such as {@code terrain/zstd.tif}. */
    public static Path file(String name) {
        return Path.of("src/test/resources/flywood/io", name);
    }
}
