package flywood.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RelaunchTest {
    @TempDir
    Path folder;

    private final Properties properties = new Properties();

    private Relaunch on(String system, String classPath, Map<String, String> environment) {
        properties.putAll(Map.of("os.name", system, "java.home", folder.toString(), "java.class.path", classPath));
        return new Relaunch(properties, environment, 42);
    }

    @Test
    void onlyAMacOffItsFirstThreadNeedsIt() {
        assertTrue(on("Mac OS X", "a.jar", Map.of()).isNeeded());
        assertFalse(on("Linux", "a.jar", Map.of()).isNeeded());
        assertFalse(on("Windows 11", "a.jar", Map.of()).isNeeded());
        assertFalse(on("Mac OS X", "a.jar", Map.of("JAVA_STARTED_ON_FIRST_THREAD_42", "1"))
                .isNeeded());
        assertTrue(
                on("Mac OS X", "a.jar", Map.of("JAVA_STARTED_ON_FIRST_THREAD_41", "1"))
                        .isNeeded(),
                "a parent's variable says nothing of this process");
    }

    @Test
    void theChildNeverRelaunchesAgain() {
        Relaunch parent = on("Mac OS X", "a.jar", Map.of());
        for (String word : parent.command(List.of(), List.of()).command()) {
            if (word.startsWith("-D")) {
                String[] property = word.substring(2).split("=", 2);
                properties.put(property[0], property[1]);
            }
        }
        assertFalse(new Relaunch(properties, Map.of(), 43).isNeeded());
    }

    @Test
    void optionsComeBeforeTheProgramAndArgumentsAfter() {
        String classPath = "a.jar" + File.pathSeparator + "b.jar";
        List<String> words = on("Mac OS X", classPath, Map.of())
                .command(List.of("-Xmx8g"), List.of("fly"))
                .command();
        assertEquals(List.of("-Xmx8g", "-cp", classPath, "flywood.app.Main", "fly"), words.subList(3, words.size()));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void argumentsGoThroughUntouchedAndTheStatusComesBack() throws Exception {
        Path java = Files.writeString(
                Files.createDirectory(folder.resolve("bin")).resolve("java"),
                "#!/bin/sh\nprintf '%s\\n' \"$@\" >\"$0.words\"; exit 2");
        assertTrue(java.toFile().setExecutable(true));
        assertEquals(2, on("Mac OS X", "my flywood.jar", Map.of()).run(List.of("render", "", "a $b.csv")));
        List<String> words = Files.readAllLines(folder.resolve("bin/java.words"));
        assertEquals("-XstartOnFirstThread", words.get(0));
        assertEquals(
                List.of("-jar", "my flywood.jar", "render", "", "a $b.csv"),
                words.subList(words.size() - 5, words.size()));
    }
}
