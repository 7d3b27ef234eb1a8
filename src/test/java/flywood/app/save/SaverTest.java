package flywood.app.save;

import static flywood.internal.io.Refusals.assertRefused;
import static flywood.internal.io.forest.Saved.CAMERA;
import static java.util.Objects.requireNonNull;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.edit.Editor;
import flywood.internal.io.forest.ForestFile;
import flywood.internal.io.forest.SaveTarget;
import flywood.internal.world.Plots;
import flywood.io.Progress;
import flywood.world.Weather;
import flywood.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SaverTest {
    private static final Weather DAWN = new Weather(5, 0, Weather.Season.SPRING);

    @TempDir
    Path folder;

    @TempDir
    Path autosaves;

    private final Editor editor = new Editor(Plots.wood(100), Plots.SPECIES);

    private void fellOne() {
        editor.delete(Plots.trees(editor.world()).get(0));
    }

    private static World read(Path file) {
        return ForestFile.read(file, Progress.NONE).world();
    }

    private static void save(Saver saver, Path file) throws Throwable {
        try {
            saver.save(file, CAMERA, DAWN).join();
        } catch (CompletionException e) {
            throw requireNonNull(e.getCause());
        }
    }

    private List<Path> autosaved() throws IOException {
        try (Stream<Path> files = Files.list(autosaves)) {
            return files.filter(SaveTarget::isForest).toList();
        }
    }

    @Test
    void aSaveHoldsTheWorldAsItWasWhenAskedFor() {
        try (Saver saver = new Saver(editor, List.of(), autosaves)) {
            fellOne();
            CompletableFuture<Path> saving = saver.save(folder.resolve("a.FOREST"), CAMERA, DAWN);
            fellOne();
            World saved = read(saving.join());
            assertEquals(99, saved.treeCount());
            assertEquals(DAWN, saved.weather());
            assertTrue(editor.isUnsaved());
            editor.undo();
            assertFalse(editor.isUnsaved());
            assertEquals(Optional.of(folder.resolve("a.FOREST")), saver.file());
        }
    }

    @Test
    void neitherATableNorAFailureCountsAsSaving() throws Throwable {
        try (Saver saver = new Saver(editor, List.of(), autosaves)) {
            fellOne();
            assertRefused(() -> save(saver, folder.resolve("nowhere/a.forest")), "there is no folder");
            assertRefused(() -> save(saver, folder.resolve("a.txt")), ".forest", ".csv");
            save(saver, folder.resolve("a.csv"));
            assertEquals(1 + 99, Files.readAllLines(folder.resolve("a.csv")).size());
            assertTrue(editor.isUnsaved());
            assertEquals(Optional.empty(), saver.file());
        }
    }

    @Test
    void onlyAForestMayBeSavedOverAndOnlyByAForest() throws Throwable {
        Path table = Files.writeString(folder.resolve("trees.csv"), "mine");
        Path forest = Files.writeString(folder.resolve("old.forest"), "old");
        try (Saver saver = new Saver(editor, List.of(table, forest), autosaves)) {
            for (Path target : List.of(
                    folder.resolve("./trees.csv"),
                    Files.createSymbolicLink(folder.resolve("soft.forest"), table),
                    Files.createLink(folder.resolve("hard.csv"), table),
                    Files.createSymbolicLink(folder.resolve("forest.csv"), forest))) {
                assertRefused(() -> save(saver, target), "one of the inputs");
            }
            save(saver, forest);
        }
        assertEquals("mine", Files.readString(table));
        assertEquals(100, read(forest).treeCount());
    }

    @Test
    void anAutosaveIsWrittenWhenDueAndGoesOnceTheWorkIsSaved() throws Throwable {
        try (Saver saver = new Saver(editor, List.of(), autosaves)) {
            assertEquals(Optional.empty(), saver.autosaveIfDue(1000, CAMERA, DAWN));
            assertEquals(Optional.empty(), saver.autosaveIfDue(1030, CAMERA, DAWN), "nothing to keep");
            fellOne();
            assertEquals(Optional.empty(), saver.autosaveIfDue(1059, CAMERA, DAWN), "too soon");
            assertEquals(
                    99,
                    read(saver.autosaveIfDue(1060, CAMERA, DAWN).orElseThrow().join())
                            .treeCount());
            assertEquals(Optional.empty(), saver.autosaveIfDue(2000, CAMERA, DAWN), "nothing new");
            assertTrue(editor.isUnsaved());
            assertEquals(List.of(), Autosave.abandoned(autosaves), "its window is still open");
            save(saver, folder.resolve("a.forest"));
            assertEquals(List.of(), autosaved());
        }
    }

    @Test
    void closingKeepsUnsavedWorkUnlessItIsDiscardedAndTwoWindowsKeepApart() throws IOException {
        fellOne();
        try (Saver keeping = new Saver(editor, List.of(), autosaves);
                Saver discarding = new Saver(editor, List.of(), autosaves)) {
            for (Saver saver : List.of(keeping, discarding)) {
                saver.autosaveIfDue(0, CAMERA, DAWN);
                saver.autosaveIfDue(30, CAMERA, DAWN).orElseThrow().join();
            }
            assertEquals(2, autosaved().size());
            fellOne();
            discarding.discard();
        }
        assertEquals(
                List.of(98),
                autosaved().stream().map(file -> read(file).treeCount()).toList());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void recoveredWorkKnowsWhetherItsFileHasChanged(boolean changed) throws IOException {
        Path file = Files.writeString(folder.resolve("a.forest"), "as opened");
        try (Saver saver = new Saver(editor, List.of(file), autosaves)) {
            saver.autosaveIfDue(0, CAMERA, DAWN);
            fellOne();
            if (changed) {
                Files.writeString(file, "a colleague's");
            }
        }
        Files.setLastModifiedTime(autosaved().get(0), FileTime.fromMillis(1_000_000));
        Autosave abandoned = Autosave.abandoned(autosaves).get(0);
        try (Saver saver = Saver.recovering(new Editor(read(abandoned.file()), Plots.SPECIES), abandoned)) {
            Throwable failure = saver.saveAgain(CAMERA, DAWN)
                    .handle((saved, thrown) -> thrown)
                    .join();
            assertEquals(changed, failure != null && failure.getCause() instanceof Saver.ChangedOnDisk);
            assertEquals(changed, Files.size(file) == "a colleague's".length());
        }
    }

    @Test
    void abandonedWorkIsOfferedOnceAndStaysUnsaved() throws IOException {
        Path table = Files.writeString(folder.resolve("my trees.csv"), "mine");
        try (Saver saver = new Saver(editor, List.of(table, folder.resolve("a.forest")), autosaves)) {
            saver.autosaveIfDue(0, CAMERA, DAWN);
            fellOne();
        }
        // As if an earlier process had had the number of this one.
        Files.setLastModifiedTime(autosaved().get(0), FileTime.fromMillis(1_000_000));
        Autosave abandoned = Autosave.abandoned(autosaves).get(0);
        Editor recovered = new Editor(read(abandoned.file()), Plots.SPECIES);
        try (Saver saver = Saver.recovering(recovered, abandoned)) {
            assertEquals(99, recovered.world().treeCount());
            assertTrue(recovered.isUnsaved());
            assertEquals(List.of(), Autosave.abandoned(autosaves));
            assertEquals(1, autosaved().size(), "against a second crash");
            assertRefused(() -> save(saver, table), "one of the inputs");
            assertEquals(
                    folder.resolve("a.forest"),
                    saver.save(saver.file().orElseThrow(), CAMERA, DAWN).join());
        }
        assertEquals(0, requireNonNull(autosaves.toFile().list()).length);
    }
}
