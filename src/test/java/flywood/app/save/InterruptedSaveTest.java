package flywood.app.save;

import static flywood.internal.io.forest.Saved.CAMERA;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.edit.Editor;
import flywood.internal.io.forest.ForestFile;
import flywood.internal.io.forest.Saved;
import flywood.internal.world.Plots;
import flywood.io.Progress;
import flywood.world.Weather;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A real process saves over an old file, and is stopped half way. */
@Timeout(120)
class InterruptedSaveTest {
    private static final int TREES = 300_000;

    @TempDir
    Path folder;

    @TempDir
    Path autosaves;

    private final byte[] old = Saved.bytes(Plots.wood(10));

    /** Saves to its first argument. Given a second, it first autosaves there. */
    static final class Worker {
        private Worker() {}

        public static void main(String[] args) {
            Editor editor = new Editor(Plots.wood(TREES), Plots.SPECIES);
            editor.delete(editor.world().nearestTree(Plots.WEST, Plots.SOUTH, 9).orElseThrow());
            Saver saver = new Saver(editor, List.of(Path.of(args[0])), Path.of(args[args.length - 1]));
            if (args.length > 1) {
                saver.autosaveIfDue(0, CAMERA, Weather.DEFAULT);
                saver.autosaveIfDue(60, CAMERA, Weather.DEFAULT).orElseThrow().join();
            }
            saver.save(Path.of(args[0]), CAMERA, Weather.DEFAULT).join();
        }
    }

    private static Process start(List<String> wrapper, Path... arguments) throws IOException {
        List<String> command = new ArrayList<>(wrapper);
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of(
                "-XX:TieredStopAtLevel=1", "-cp", System.getProperty("java.class.path"), Worker.class.getName()));
        Arrays.stream(arguments).forEach(path -> command.add(path.toString()));
        return new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    private List<File> drafts() {
        return List.of(requireNonNull(folder.toFile().listFiles((parent, name) -> name.endsWith(".part"))));
    }

    private void awaitDraft(Process worker) throws InterruptedException {
        while (worker.isAlive() && drafts().stream().noneMatch(draft -> draft.length() > 0)) {
            Thread.sleep(2);
        }
    }

    @Test
    void aKillLeavesTheOldFileWholeAndTheAutosaveOnOffer() throws IOException, InterruptedException {
        Path file = Files.write(folder.resolve("stand.forest"), old);
        Process worker = start(List.of(), file, autosaves);
        try {
            awaitDraft(worker);
        } finally {
            worker.destroyForcibly().waitFor();
        }
        assertEquals(1, drafts().size(), "it was killed while writing");
        assertArrayEquals(old, Files.readAllBytes(file));

        Autosave offered = Autosave.abandoned(autosaves).get(0);
        assertEquals(List.of(file), offered.sources());
        assertEquals(
                TREES - 1,
                ForestFile.read(offered.file(), Progress.NONE).world().treeCount());

        ForestFile small = new ForestFile(Plots.wood(10), CAMERA);
        small.write(file);
        assertTrue(drafts().get(0).setLastModified(0), "a fresh draft may be another program's");
        small.write(file);
        assertEquals(List.of(), drafts());
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void sigtermLeavesTheOldFileWholeAndNoDraft() throws IOException, InterruptedException {
        Path file = Files.write(folder.resolve("stand.forest"), old);
        Process worker = start(List.of(), file);
        try {
            awaitDraft(worker);
        } finally {
            worker.destroy();
        }
        assertEquals(128 + 15, worker.waitFor());
        assertArrayEquals(old, Files.readAllBytes(file), "it was stopped while writing");
        assertEquals(List.of(), drafts());
    }

    /** With a limit on a file's size, the system fails a write part way through, as it does on a full disk. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aFullDiskLeavesTheOldFileWholeAndNoDraft() throws IOException, InterruptedException {
        Path file = Files.write(folder.resolve("stand.forest"), old);
        Process worker = start(List.of("sh", "-c", "ulimit -f 500 && exec \"$@\"", "sh"), file);
        String said = new String(worker.getInputStream().readAllBytes(), UTF_8);
        assertEquals(1, worker.waitFor());
        assertTrue(said.contains("stand.forest: it cannot be written"), said);
        assertArrayEquals(old, Files.readAllBytes(file));
        assertEquals(List.of(), drafts());
    }
}
