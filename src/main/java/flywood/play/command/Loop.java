package flywood.play.command;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;

/**
 * The Game Loop, with a fixed timestep. State changes only in ticks, and an input is executed at the start of the tick
 * that its time falls in, so the same inputs give the same state at any frame rate. Times are in nanoseconds since the
 * loop began.
 */
public final class Loop {
    public static final int TICKS_PER_SECOND = 60;
    public static final double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;
    /** The longest that a script, a glide or a fade may last. */
    public static final double MAX_SECONDS = 24 * 3600;
    /**
     * The most ticks run for one frame. Ticks are cheap, so this is high enough that flight keeps its speed down to one
     * frame a second.
     */
    static final int MAX_CATCH_UP_TICKS = TICKS_PER_SECOND;

    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private record Queued(long tick, Input input) {}

    private final Consumer<Input> execute;
    private final Runnable tick;
    private final Queue<Queued> queue = new ArrayDeque<>();
    private long nowNanos;
    private long nextTick;
    private long ticksRun;

    public Loop(Consumer<Input> execute, Runnable tick) {
        this.execute = execute;
        this.tick = tick;
    }

    /** Queues an input. Inputs are executed in the order they were posted. */
    public void post(long atNanos, Input input) {
        queue.add(new Queued(tickAt(atNanos), input));
    }

    /**
     * Queues inputs that have an order but no times, and that arrived since the last advance. They are spread over that
     * interval, so a key that was tapped during a slow frame is held for part of it.
     */
    public void postSpread(List<Input> inputs, long untilNanos) {
        for (int i = 0; i < inputs.size(); i++) {
            post(nowNanos + (untilNanos - nowNanos) * i / inputs.size(), inputs.get(i));
        }
    }

    /** Runs every tick that has ended by now. After a stall it skips time, but never an input. */
    public void advanceTo(long nanos) {
        nowNanos = nanos;
        long current = tickAt(nanos);
        nextTick = Math.max(nextTick, current - MAX_CATCH_UP_TICKS);
        for (; nextTick < current; nextTick++, ticksRun++) {
            while (!queue.isEmpty() && queue.element().tick() <= nextTick) {
                execute.accept(queue.remove().input());
            }
            tick.run();
        }
    }

    /** Returns the interpolation factor between the last two ticks, from 0 up to 1. */
    public double blend() {
        return (double) (nowNanos * TICKS_PER_SECOND % NANOS_PER_SECOND) / NANOS_PER_SECOND;
    }

    /** Returns the simulated time to draw at. */
    public double seconds() {
        return (ticksRun + blend()) * TICK_SECONDS;
    }

    public static long ticksIn(double seconds) {
        return Math.round(seconds * TICKS_PER_SECOND);
    }

    private static long tickAt(long nanos) {
        return nanos * TICKS_PER_SECOND / NANOS_PER_SECOND;
    }
}
