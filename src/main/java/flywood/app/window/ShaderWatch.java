package flywood.app.window;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** Detects when a file in a folder of shaders is saved, added or removed. */
final class ShaderWatch {
    private static final double POLL_SECONDS = 0.5;

    private final Path folder;
    private Map<Path, Long> modified = Map.of();
    private double polledAtSeconds;
    private int changes;

    ShaderWatch(Path folder) {
        this.folder = folder;
        modified = scan();
    }

    Path folder() {
        return folder;
    }

    /** Returns how many times the folder has changed so far. */
    int changes(double nowSeconds) {
        if (nowSeconds - polledAtSeconds >= POLL_SECONDS) {
            polledAtSeconds = nowSeconds;
            Map<Path, Long> now = scan();
            changes += now.equals(modified) ? 0 : 1;
            modified = now;
        }
        return changes;
    }

    private Map<Path, Long> scan() {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.collect(toMap(file -> file, file -> file.toFile().lastModified()));
        } catch (IOException | UncheckedIOException editorIsReplacingAFile) {
            return modified;
        }
    }
}
