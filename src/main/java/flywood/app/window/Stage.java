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
record Stage(Game game, ForestRenderer renderer, @Nullable Lesson lesson) {
    World world() {
        return game.world();
    }

    boolean isLesson() {
        return lesson != null;
    }
}
