package flywood.app.film;

import flywood.play.command.Loop;
import flywood.play.script.Script;

/**
 * A range of a film's frames, including both ends. Frame n shows the time n / perSecond.
 *
 * @param total the number of frames in the whole film
 */
public record Frames(int first, int last, int total, int perSecond) {
    /** Returns every frame that starts before the script ends. A script of no length has one frame. */
    public static Frames of(Script script, int perSecond) {
        int total = (int) Math.max(1, Math.floorDiv(script.ticks() * perSecond - 1, Loop.TICKS_PER_SECOND) + 1);
        return new Frames(0, total - 1, total, perSecond);
    }

    /** Returns the single frame at the moment when the script has ended. */
    public static Frames endOf(Script script) {
        int end = (int) script.ticks();
        return new Frames(end, end, end + 1, Loop.TICKS_PER_SECOND);
    }

    public Frames between(int from, int to) {
        return new Frames(from, to, total, perSecond);
    }

    /** Returns one of {@code parts} nearly equal parts, counted from 1. */
    public Frames part(int number, int parts) {
        return between(
                first + (int) ((long) count() * (number - 1) / parts),
                first + (int) ((long) count() * number / parts) - 1);
    }

    public int count() {
        return last - first + 1;
    }

    /** Returns the tick that a frame falls in. */
    long tick(int frame) {
        return (long) frame * Loop.TICKS_PER_SECOND / perSecond;
    }

    /** Returns how far into its tick a frame falls, from 0 up to 1. */
    double blend(int frame) {
        return (double) ((long) frame * Loop.TICKS_PER_SECOND % perSecond) / perSecond;
    }

    double seconds(int frame) {
        return (double) frame / perSecond;
    }
}
