package flywood.app.bench;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The settings that every measurement of a run shares.
 *
 * @param frames the number of timed frames for each row, or null for as many as fit in the time
 * @param passes whether to draw each row's frames again, and time them pass by pass
 * @param progress receives a line whenever a slow step begins
 */
public record Setup(int width, int height, @Nullable Integer frames, boolean passes, Consumer<String> progress) {
    private static final int MIN_FRAMES = 6;
    private static final int MAX_FRAMES = 240;

    int framesOr(double fitting) {
        return frames != null ? frames : (int) Math.max(MIN_FRAMES, Math.min(fitting, MAX_FRAMES));
    }
}
