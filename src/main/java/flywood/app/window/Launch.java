package flywood.app.window;

import flywood.Scene;
import flywood.render.DrawSettings;
import flywood.world.Weather;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/**
 * What a window starts with.
 *
 * @param firstScene already being opened: the lesson if {@code inLesson}, and otherwise the forest
 * @param forest opens the forest, for a window that starts in the lesson and leaves it
 * @param settings for the forest; the lesson takes only their draw mode
 */
public record Launch(
        CompletableFuture<Scene> firstScene,
        boolean inLesson,
        Supplier<Scene> forest,
        Lesson lesson,
        DrawSettings settings,
        Weather weather,
        int width,
        int height,
        boolean adaptResolution,
        int targetFramesPerSecond) {}
