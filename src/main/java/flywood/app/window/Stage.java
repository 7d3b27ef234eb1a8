package flywood.app.window;

import flywood.play.Game;
import flywood.render.ForestRenderer;
import flywood.world.World;
import org.jspecify.annotations.Nullable;

/**
 * A world that is ready to fly in, with its game and renderer.
 *
 * @param lesson the lesson that it was made from, or null for the forest
 */
record Stage(Game game, ForestRenderer renderer, @Nullable Lesson lesson) {
    World world() {
        return game.world();
    }

    boolean isLesson() {
        return lesson != null;
    }
}
