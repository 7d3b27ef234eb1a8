package flywood.app.options;

import flywood.io.Progress;
import java.io.PrintWriter;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/**
 * Shows a progress bar for one activity at a time, once it has run long enough to be noticed. In a log it prints one
 * line a second.
 */
public final class ProgressBars implements Progress, AutoCloseable {
    private static final long DELAY_NANOS = 700_000_000;
    private static final int WIDTH_CHARS = 79;

    private final PrintWriter err;
    private final boolean showsTimeLeft;

    @SuppressWarnings("SystemConsoleNull") // Java 17 has no isTerminal. At worst, a log gets carriage returns.
    private final boolean terminal = System.console() != null;

    private final Map<String, Long> startNanos = new HashMap<>();
    private @Nullable ProgressBar bar;

    ProgressBars(PrintWriter err) {
        this(err, false);
    }

    private ProgressBars(PrintWriter err, boolean showsTimeLeft) {
        this.err = err;
        this.showsTimeLeft = showsTimeLeft;
    }

    /** Returns bars that also show the time left, for work that goes at an even pace. */
    public static ProgressBars withTimeLeft(PrintWriter err) {
        return new ProgressBars(err, true);
    }

    @Override
    public synchronized void report(String activity, double fractionDone) {
        long now = System.nanoTime();
        long waitedNanos = now - startNanos.computeIfAbsent(activity, first -> now);
        if (bar == null && fractionDone < 1 && waitedNanos > DELAY_NANOS) {
            ProgressBarBuilder builder = showsTimeLeft
                    ? ProgressBar.builder()
                    : ProgressBar.builder().hideEta();
            bar = builder.setTaskName(activity)
                    .setInitialMax(100)
                    .startsFrom((long) (100 * fractionDone), Duration.ofNanos(waitedNanos))
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(terminal ? 100 : 1000)
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, WIDTH_CHARS))
                    .build();
        }
        if (bar != null && bar.getTaskName().equals(activity)) {
            bar.stepTo(Math.max(bar.getCurrent(), (long) (100 * fractionDone)));
            if (fractionDone >= 1) {
                close();
            }
        }
    }

    private void show(String line) {
        err.print(terminal ? "\r" + line : line + System.lineSeparator());
        err.flush();
    }

    @Override
    public synchronized void close() {
        if (bar != null) {
            bar.close();
            bar = null;
            if (terminal) {
                show(" ".repeat(WIDTH_CHARS) + "\r");
            }
        }
    }
}
