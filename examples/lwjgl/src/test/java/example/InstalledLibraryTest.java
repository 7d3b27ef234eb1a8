package example;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import flywood.Flywood;
import flywood.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the one dependency brings, and what it does not. */
class InstalledLibraryTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "flywood/app/Main", "picocli/CommandLine",
                "me/tongfei/progressbar/ProgressBar", "com/formdev/flatlaf/fonts/inter/FlatInterFont",
                "org/lwjgl/egl/EGL", "org/lwjgl/nanovg/NanoVG", "org/lwjgl/nuklear/Nuklear",
                "org/lwjgl/util/tinyfd/TinyFileDialogs"
            })
    void theApplicationStaysOffTheClasspath(String name) {
        assertNull(ClassLoader.getSystemResource(name + ".class"));
    }

    @Test
    void itHasAllThatReadingAndSavingNeed(@TempDir Path folder) throws IOException {
        Path model = Files.writeString(folder.resolve("tree.obj"), "v -1 0 0\nv 1 0 0\nv 0 5 0\nf 1 2 3\n");
        Path trees = Files.writeString(folder.resolve("trees.csv"), "lon,lat,height_m\n11,47,20\n11.001,47,30\n");
        Scene scene = Flywood.open(model, trees);
        Flywood.save(scene, folder.resolve("two.forest"));
        assertEquals(2, Flywood.open(folder.resolve("two.forest")).world().treeCount());
    }
}
