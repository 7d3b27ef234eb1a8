package flywood.app.window;

import flywood.ModelCache;
import flywood.Scene;
import flywood.edit.Editor;
import flywood.play.Game;
import flywood.render.ForestRenderer;
import flywood.world.Weather;
import flywood.world.World;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The forest and the lesson. Each is opened on another thread when it is first wanted, while the other stays on show,
 * and each keeps its camera for the return.
 */
final class Stages implements AutoCloseable {
    private record Opening(
            CompletableFuture<Scene> scene, @Nullable Lesson lesson) {}

    private final Supplier<Scene> openForest;
    private final Weather weather;
    private Lesson wantedLesson;
    private boolean wantsLesson;
    private @Nullable Stage forest;
    private @Nullable Stage lesson;
    private @Nullable Opening opening;
    private Stage shown;

    Stages(Launch launch) {
        openForest = launch.forest();
        weather = launch.weather();
        wantedLesson = launch.lesson();
        wantsLesson = launch.inLesson();
        shown = install(launch.firstScene().join(), wantsLesson ? wantedLesson : null);
    }

    Stage shown() {
        return shown;
    }

    boolean wantsLesson() {
        return wantsLesson;
    }

    Lesson wantedLesson() {
        return wantedLesson;
    }

    boolean isOpening() {
        return opening != null;
    }

    void toggleLesson() {
        wantsLesson = !wantsLesson;
    }

    void want(Lesson other) {
        wantedLesson = other;
    }

    /**
     * Moves towards what is wanted, without waiting. A run of key presses opens only the first and the last of what they
     * ask for. If an opening has failed, this goes back to wanting what is on show, and throws.
     */
    void update() {
        if (opening != null && opening.scene().isDone()) {
            Opening done = opening;
            opening = null;
            try {
                Stage stage = install(done.scene().join(), done.lesson());
                shown = shown.isLesson() && stage.isLesson() ? stage : shown;
            } catch (RuntimeException e) {
                wantsLesson = shown.isLesson();
                wantedLesson = shown.lesson() == null ? wantedLesson : shown.lesson();
                throw e;
            }
        }
        Stage wanted = wantsLesson ? lesson : forest;
        if (wanted != null && (!wantsLesson || wantedLesson.equals(wanted.lesson()))) {
            shown = wanted;
        } else if (opening == null) {
            opening = wantsLesson
                    ? new Opening(CompletableFuture.supplyAsync(wantedLesson::open), wantedLesson)
                    : new Opening(CompletableFuture.supplyAsync(openForest), null);
        }
    }

    private Stage install(Scene scene, @Nullable Lesson source) {
        World world = scene.world();
        Stage old = source == null ? null : lesson;
        // Another mesh stands on the same land, and is best compared from the same spot.
        boolean sameLand = old != null && old.world().treeCount() == world.treeCount();
        Game game = new Game(
                new Editor(world, new ModelCache()),
                old != null && sameLand ? old.game().camera(1) : scene.camera(),
                weather,
                input -> {});
        Stage stage = new Stage(world, new ForestRenderer(world), game, source);
        if (old != null) {
            old.renderer().close();
        }
        if (source == null) {
            forest = stage;
        } else {
            lesson = stage;
        }
        return stage;
    }

    @Override
    public void close() {
        if (forest != null) {
            forest.renderer().close();
        }
        if (lesson != null) {
            lesson.renderer().close();
        }
    }
}
