package flywood.app.window;

import flywood.Flywood;
import flywood.Scene;
import flywood.render.DrawSettings;
import flywood.render.DrawSettings.Detail;
import flywood.render.DrawSettings.Look;

/** The classic Flyweight scene, in which there is one model and every tree is drawn in full. */
public record Lesson(int trees, int triangles, long seed) {
    public static final int DEFAULT_TREES = 2000;
    public static final int DEFAULT_TRIANGLES = 200;
    public static final int MIN_TRIANGLES = 8;
    public static final int MAX_TRIANGLES = 8000;
    public static final DrawSettings SETTINGS =
            DrawSettings.TUNED.withCull(false).withDetail(Detail.FULL).withLook(Look.PLAIN);

    private static final int MAX_TREES_BY_KEY = 1_000_000;

    public Scene open() {
        return Flywood.lesson(trees, triangles, seed);
    }

    Lesson withTreesStepped(boolean up) {
        return new Lesson(step(trees, up, 1, MAX_TREES_BY_KEY), triangles, seed);
    }

    Lesson withMeshStepped(boolean up) {
        return new Lesson(trees, step(triangles, up, MIN_TRIANGLES, MAX_TRIANGLES), seed);
    }

    /**
     * Returns the next value up or down in the series 1, 2, 5, 10, 20, 50 and so on. At the end of the range it returns
     * {@code value}.
     */
    private static int step(int value, boolean up, int min, int max) {
        int below = value;
        for (int decade = 1; decade <= max; decade *= 10) {
            for (int mark : new int[] {decade, 2 * decade, 5 * decade}) {
                if (mark >= min && mark < value && mark <= max) {
                    below = mark;
                } else if (up && mark > value && mark <= max) {
                    return mark;
                }
            }
        }
        return up ? value : below;
    }
}
