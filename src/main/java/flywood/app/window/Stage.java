package flywood.app.window;

import flywood.play.Game;
import flywood.render.ForestRenderer;
import flywood.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A world, ready to fly in.
 *
 * @param lesson what it was made from, or null for the forest
 */
record Stage(
        World world,
        ForestRenderer renderer,
        Game game,
        @Nullable Lesson lesson) {
    boolean isLesson() {
        return lesson != null;
    }
}
