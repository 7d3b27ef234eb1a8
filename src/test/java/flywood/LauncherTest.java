package flywood;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the real scripts in a small checkout, with stand-ins for Maven, Java and the package tools. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LauncherTest {
    @TempDir
    Path folder;

    private Path checkout;
    private Path launcher;

    private record Run(int status, List<String> out, String err) {}

    @BeforeEach
    void layOutCheckout() throws IOException {
        checkout = Files.createDirectories(folder.resolve("my checkout")).toRealPath();
        for (String source :
                List.of("pom.xml", "src/main/A.java", "shaders/a.vert", "models/a.toml", "textures/a.png")) {
            write(checkout.resolve(source), "");
        }
        Files.createDirectory(checkout.resolve("bin"));
        for (String script : List.of("bin/flywood", "bin/packages.sh")) {
            Files.copy(Path.of(script), checkout.resolve(script), StandardCopyOption.COPY_ATTRIBUTES);
        }
        launcher = checkout.resolve("bin/flywood");
        tool(
                "mvn",
                "echo chatter; echo built >> ../calls; sleep 0.1; mkdir target/run/lib; touch target/run/flywood.jar");
        tool("java", "printf '%s\\n' \"$@\"");
        tool("ldconfig", "echo libGL.so.1 libEGL.so.1 libEGL_mesa.so.0");
        tool("apt-get", "echo \"apt-get $*\" >> calls");
        tool("sudo", "echo sudo >> calls");
    }

    @Test
    void buildsOnceAndKeepsStandardOutputForTheProgram() throws Exception {
        Run first = finish(start("info", "two words.csv"));
        assertEquals(0, first.status);
        assertTrue(first.err.contains("chatter"));
        assertFalse(first.out.contains("chatter"));
        assertTrue(first.out.containsAll(List.of("two words.csv", "-Dflywood.checkout=" + checkout, "-Xmx1g", "-ea")));
        assertEquals("", finish(start("render")).err);
        assertEquals(List.of("built"), calls());
    }

    @Test
    void worksThroughRelativeAndAbsoluteLinks() throws Exception {
        Path relative = Files.createSymbolicLink(folder.resolve("first"), Path.of("my checkout/bin/flywood"));
        launcher = Files.createSymbolicLink(folder.resolve("jdk/second"), relative);
        assertTrue(finish(start("info")).out.contains("-Dflywood.checkout=" + checkout));
    }

    @Test
    void rebuildsFromCleanAfterAnEditOrADeletion() throws Exception {
        finish(start("info"));
        Path staleJar = write(checkout.resolve("target/run/lib/old.jar"), "");
        write(checkout.resolve("shaders/a.vert"), "edited");
        finish(start("info"));
        assertFalse(Files.exists(staleJar));
        Files.delete(checkout.resolve("textures/a.png"));
        finish(start("info"));
        assertEquals(3, calls().size());
    }

    @Test
    void twoRunsAtOnceShareOneBuild() throws Exception {
        Process first = start("info");
        Process second = start("info");
        assertEquals(List.of(0, 0), List.of(finish(first).status, finish(second).status));
        assertEquals(List.of("built"), calls());
    }

    @Test
    void aFailedBuildRunsNothingAndIsTriedAgain() throws Exception {
        tool("mvn", "echo tried >> ../calls; touch target/run/flywood.jar; exit 1");
        Run run = finish(start("info"));
        assertEquals(1, run.status);
        assertEquals(List.of(), run.out);
        finish(start("info"));
        assertEquals(List.of("tried", "tried"), calls());
    }

    @Test
    void theLockOfADeadRunIsBroken() throws Exception {
        Process dead = new ProcessBuilder("true").start();
        dead.waitFor();
        Files.createSymbolicLink(
                Files.createDirectories(checkout.resolve("target/run")).resolve("lock"), Path.of("" + dead.pid()));
        assertEquals(0, finish(start("info")).status);
    }

    @Test
    void rootInstallsWhatIsMissingAndOthersAreShownTheCommand() throws Exception {
        tool("ldconfig", "echo libGL.so.1 libEGL_mesa.so.0");
        tool("id", "echo 1000");
        assertTrue(finish(start("render")).err.contains("--no-install-recommends libegl1'"));
        assertEquals(List.of("built"), calls());
        tool("id", "echo 0");
        finish(start("render"));
        assertTrue(calls().get(2).matches("apt-get install .* libegl1"), calls().toString());
    }

    private Process start(String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(Stream.of(launcher.toString()), Stream.of(arguments))
                .toList());
        builder.environment().put("PATH", folder.resolve("jdk/bin") + File.pathSeparator + System.getenv("PATH"));
        builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        builder.environment().put("FLYWOOD_OPTS", "-Xmx1g -ea");
        return builder.directory(folder.toFile()).start();
    }

    private static Run finish(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out.lines().toList(), err);
    }

    private List<String> calls() throws IOException {
        return Files.readAllLines(folder.resolve("calls"));
    }

    private void tool(String name, String script) throws IOException {
        assertTrue(write(folder.resolve("jdk/bin/" + name), "#!/bin/sh\n" + script)
                .toFile()
                .setExecutable(true));
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
