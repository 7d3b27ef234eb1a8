package flywood.app.save;

import flywood.edit.Editor;
import flywood.io.FileStamp;
import flywood.io.forest.SaveTarget;
import flywood.world.Camera;
import flywood.world.Snapshot;
import flywood.world.Weather;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Saves an editor's world without holding up its thread, which is the one to call this from. A save takes a snapshot at
 * once, and is written in its turn on another thread.
 */
public final class Saver implements AutoCloseable {
    /** How long work may go without a copy. */
    static final double AUTOSAVE_SECONDS = 30;
    /** A vast forest is copied less often, so that an afternoon's editing does not wear the disk. */
    private static final double AUTOSAVE_TREES_PER_SECOND = 100_000;

    /** Not a daemon, so that the program does not end in the middle of a save. */
    private static final Executor OWN_THREAD = job -> {
        Thread thread = new Thread(job, "save");
        thread.setDaemon(false);
        thread.start();
    };

    /** Says that {@link #saveAgain} wrote nothing, since another program has written to the file. */
    public static final class ChangedOnDisk extends RuntimeException {
        private static final long serialVersionUID = 1;

        ChangedOnDisk(Path file) {
            super(file + " has changed since it was opened or last saved here.");
        }
    }

    private final Editor editor;
    private final List<Path> sources;
    private final Autosave autosave;
    private CompletableFuture<?> queue = CompletableFuture.completedFuture(null);
    private volatile @Nullable Path file;
    /** Of {@link #file}, as it was opened or last saved. */
    private volatile FileStamp stamp;

    private volatile Editor.@Nullable Version autosaved;
    private double autosaveAtSeconds = Double.NaN;
    private @Nullable Camera lastCamera;
    private Weather lastWeather = Weather.DEFAULT;
    private boolean discarded;

    /** Takes every file that the world was read from, since none may be written over but a .forest. */
    public Saver(Editor editor, List<Path> sources, Path autosaveFolder) {
        this.editor = editor;
        this.sources = List.copyOf(sources);
        autosave = Autosave.in(autosaveFolder);
        file = sources.stream().filter(SaveTarget::isForest).findFirst().orElse(null);
        stamp = file().map(FileStamp::of).orElse(FileStamp.NO_FILE);
    }

    /** Carries on after a crash, with an editor of the world in {@code abandoned.file()}. That counts as unsaved. */
    public static Saver recovering(Editor editor, Autosave abandoned) {
        Saver saver = new Saver(
                editor, abandoned.sources(), abandoned.file().toAbsolutePath().resolveSibling(""));
        saver.stamp = abandoned.stamp();
        saver.autosave.adopt(abandoned);
        saver.autosaved = editor.version();
        editor.markSaved(null);
        return saver;
    }

    public List<Path> sources() {
        return sources;
    }

    /** The .forest file that was opened or last saved. */
    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    /**
     * Saves as .forest or .csv; only the first makes the work count as saved. If the file is refused or cannot be
     * written, the result fails with a {@link flywood.io.BadFileException} as its cause.
     */
    public CompletableFuture<Path> save(Path target, Camera camera, Weather weather) {
        return save(target, camera, weather, false);
    }

    /** Saves to {@link #file()}, unless that has changed on disk. Then the result fails with {@link ChangedOnDisk}. */
    public CompletableFuture<Path> saveAgain(Camera camera, Weather weather) {
        return save(file().orElseThrow(), camera, weather, true);
    }

    private CompletableFuture<Path> save(Path target, Camera camera, Weather weather, boolean onlyIfUnchanged) {
        Editor.Version version = editor.version();
        return inTurn(target, weather, snapshot -> {
            // This is asked in the save's turn, since an earlier save of ours may still have been changing the file.
            if (onlyIfUnchanged && stamp.isOutdated(target)) {
                throw new ChangedOnDisk(target);
            }
            SaveTarget.write(snapshot, camera, target, sources);
            if (SaveTarget.isForest(target)) {
                file = target;
                stamp = FileStamp.of(target);
                editor.markSaved(version);
                dropAutosave();
            }
        });
    }

    boolean isBusy() {
        return !queue.isDone();
    }

    /**
     * Call it every frame.
     *
     * @param nowSeconds from any steady clock
     * @return the autosave that it started, if any, which can fail as a save can
     */
    public Optional<CompletableFuture<Path>> autosaveIfDue(double nowSeconds, Camera camera, Weather weather) {
        lastCamera = camera;
        lastWeather = weather;
        if (Double.isNaN(autosaveAtSeconds)) {
            autosaveAtSeconds = nowSeconds + AUTOSAVE_SECONDS;
        }
        if (nowSeconds < autosaveAtSeconds || isBusy()) {
            return Optional.empty();
        }
        autosaveAtSeconds =
                nowSeconds + Math.max(AUTOSAVE_SECONDS, editor.world().treeCount() / AUTOSAVE_TREES_PER_SECOND);
        return keepAutosaveCurrent();
    }

    /** Says that the user has chosen to lose what is unsaved. Call it before {@link #close()}. */
    public void discard() {
        discarded = true;
    }

    /** Waits for saves in progress. Work that is neither saved nor discarded is left in the autosave. */
    @Override
    public void close() {
        queue.join();
        keepAutosaveCurrent().ifPresent(CompletableFuture::join);
    }

    private Optional<CompletableFuture<Path>> keepAutosaveCurrent() {
        Editor.Version version = editor.version();
        Camera camera = lastCamera;
        if (discarded || !editor.isUnsaved()) {
            dropAutosave();
            return Optional.empty();
        }
        if (camera == null || version.equals(autosaved)) {
            return Optional.empty();
        }
        return Optional.of(inTurn(autosave.file(), lastWeather, snapshot -> {
            autosave.write(
                    snapshot,
                    camera,
                    Stream.concat(file().stream(), sources.stream()).distinct().toList(),
                    stamp);
            autosaved = version;
        }));
    }

    private void dropAutosave() {
        if (autosaved != null) {
            autosaved = null;
            autosave.discard();
        }
    }

    private CompletableFuture<Path> inTurn(Path target, Weather weather, Consumer<Snapshot> writing) {
        Snapshot snapshot = editor.world().snapshot();
        snapshot.world().setWeather(weather);
        CompletableFuture<Path> written = queue.thenApplyAsync(
                unused -> {
                    try (snapshot) {
                        writing.accept(snapshot);
                        return target;
                    }
                },
                OWN_THREAD);
        queue = written.exceptionally(reportedToTheCaller -> target);
        return written;
    }
}
