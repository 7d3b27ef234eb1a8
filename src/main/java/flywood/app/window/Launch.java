package flywood.app.window;

import flywood.Scene;
import flywood.app.film.ScriptFile;
import flywood.app.window.keys.BindingsFile;
import flywood.io.Progress;
import flywood.io.ReadOptions;
import flywood.render.DrawSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * What a window starts with.
 *
 * @param firstScene already being opened: the lesson if {@code inLesson}, and otherwise the forest
 * @param firstActivity how far that has come
 * @param files those that the forest is made from
 * @param script to play in the first scene
 * @param settings for the forest; the lesson takes only their draw mode
 */
public record Launch(
        CompletableFuture<Scene> firstScene,
        Activity firstActivity,
        boolean inLesson,
        List<Path> files,
        Opener opener,
        @Nullable ScriptFile script,
        BindingsFile keys,
        Path autosaveFolder,
        Lesson lesson,
        DrawSettings settings,
        int width,
        int height,
        boolean adaptResolution,
        int targetFramesPerSecond) {
    /** Opens files as the command line would, but reads each list that has an answer as that answer says. */
    public interface Opener {
        /** Opens the first scene again, with the camera and all else that the command line asks of it. */
        CompletableFuture<Scene> startAgain(Map<Path, ReadOptions> answers, Progress progress);

        Scene open(List<Path> files, Map<Path, ReadOptions> answers, Progress progress);

        /** What the command line says of how to read a file. */
        ReadOptions reading(Path file);
    }
}
