package flywood.app.options;

import static org.junit.jupiter.api.Assertions.assertEquals;

import flywood.Scene;
import flywood.app.Forests;
import flywood.internal.io.DiskCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LandscapeCacheTest {
    @TempDir
    Path folder;

    private int grown;

    private int treesOf(Path program, long seed) {
        LandscapeCache cache = new LandscapeCache(new DiskCache(folder.resolve("cache")), program.toFile());
        return cache.get(9, seed, () -> Scene.of(Forests.grid(++grown, 1)))
                .world()
                .treeCount();
    }

    @Test
    void aLandscapeIsGrownAgainOnlyForAnotherSeedOrBuildOrAfterDamage() throws IOException {
        Path jar = Files.writeString(folder.resolve("flywood.jar"), "one");
        int first = treesOf(jar, 1);
        assertEquals(first, treesOf(jar, 1));
        assertEquals(1, grown);
        treesOf(jar, 2);
        assertEquals(2, grown);
        treesOf(Files.writeString(jar, "another"), 1);
        assertEquals(3, grown);
        try (Stream<Path> entries = Files.list(folder.resolve("cache"))) {
            for (Path entry : entries.toList()) {
                Files.writeString(entry, "damaged");
            }
        }
        assertEquals(treesOf(jar, 1), treesOf(jar, 1));
        assertEquals(4, grown);
        treesOf(folder, 1);
        treesOf(folder, 1);
        assertEquals(6, grown);
    }
}
