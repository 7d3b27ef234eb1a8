package flywood.app.window;

import flywood.Scene;
import flywood.app.film.ScriptFile;
import flywood.app.window.keys.BindingsFile;
import flywood.io.Progress;
import flywood.render.DrawSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * What a window starts with.
 *
 * @param firstScene already being opened: the lesson if {@code inLesson}, and otherwise the forest
 * @param firstActivity how far that has come
 * @param files those that the forest is made from
 * @param opener opens these or other files as the command line would
 * @param script to play in the first scene
 * @param settings for the forest; the lesson takes only their draw mode
 */
public record Launch(
        CompletableFuture<Scene> firstScene,
        Activity firstActivity,
        boolean inLesson,
        List<Path> files,
        BiFunction<List<Path>, Progress, Scene> opener,
        @Nullable ScriptFile script,
        BindingsFile keys,
        Path autosaveFolder,
        Lesson lesson,
        DrawSettings settings,
        int width,
        int height,
        boolean adaptResolution,
        int targetFramesPerSecond) {
    /** Works once. The callers' stack holds the future until the window closes, and must not keep a whole world alive. */
    Scene takeFirstScene() {
        Scene scene = firstScene.join();
        firstScene.obtrudeException(new IllegalStateException("the first scene has been taken"));
        return scene;
    }
}
