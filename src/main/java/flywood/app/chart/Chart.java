package flywood.app.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingDouble;

import flywood.internal.io.OutputFiles;
import flywood.io.BadFileException;
import flywood.ui.Formats;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.NumberFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Draws frame time against the number of trees, with a panel for each view and a labelled line for each name, on shared
 * logarithmic axes.
 */
public final class Chart {
    /**
     * The chart has no background, so its colours are mid-tones with a contrast of about 4 to 1 on both white and black
     * pages.
     */
    private static final List<String> COLORS =
            List.of("#23914a", "#3a80dc", "#cc6710", "#9a66d8", "#d6517d", "#12909c");

    private static final String INK = "#777d85";

    private static final int LEFT = 66;
    private static final int TOP = 62;
    private static final int FOOT = 48;
    private static final int PLOT_HEIGHT = 300;
    private static final int ALL_PLOTS_WIDTH = 520;
    private static final int MIN_PLOT_WIDTH = 170;
    private static final int TICK_WIDTH = 34;
    private static final int TICK_HEIGHT = 36;
    private static final int LINE_HEIGHT = 14;
    private static final int LABEL_HEIGHT = 2 * LINE_HEIGHT + 4;
    private static final int LABEL_GAP = 12;
    /** The mean letter width of a wide font. Text cannot be measured, because the viewer chooses the font. */
    private static final double LETTER_WIDTH = 7.2;

    private final List<Timing> timings;
    private final List<String> views;
    private final List<String> names;
    private final LogAxis across;
    private final LogAxis up;
    private final int plotWidth;
    private final StringBuilder body = new StringBuilder();

    private Chart(List<Timing> timings) {
        this.timings = timings;
        views = timings.stream().map(Timing::view).distinct().toList();
        names = timings.stream().map(Timing::name).distinct().toList();
        across = LogAxis.around(timings.stream().mapToDouble(Timing::trees));
        up = LogAxis.around(timings.stream().mapToDouble(Timing::medianMs));
        plotWidth = Math.max(MIN_PLOT_WIDTH, ALL_PLOTS_WIDTH / views.size());
    }

    /** Throws if the chart could not be written under this name, before any time is spent on measuring. */
    public static void checkName(Path file, List<Path> inputs) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".svg")) {
            throw new BadFileException(file, "a chart's name must end in .svg");
        }
        OutputFiles.requireNotInput(file, inputs);
        OutputFiles.checkWritable(file);
    }

    /** Writes a chart of at least one timing. The caption says what was measured, and may be empty. */
    public static void write(List<Timing> timings, String caption, Path file) {
        OutputFiles.write(file, out -> out.write(svg(timings, caption).getBytes(UTF_8)));
    }

    static String svg(List<Timing> timings, String caption) {
        return new Chart(timings).draw(caption);
    }

    private String draw(String caption) {
        String title = "Milliseconds a frame; lower is faster";
        text(8, 18, INK, "font-size='14' font-weight='bold'", title);
        for (BigDecimal tick : up.ticks(PLOT_HEIGHT / TICK_HEIGHT)) {
            String label = tick.doubleValue() < 1 ? tick.toPlainString() : Formats.count(tick.longValue());
            text(LEFT - 8, y(tick.doubleValue()) + 4, INK, "text-anchor='end'", label);
        }
        double right = LEFT;
        for (String view : views) {
            add("<g transform='translate(%.0f)'>", right);
            drawGrid(view);
            right += drawLines(view);
            add("</g>");
        }
        int height = TOP + PLOT_HEIGHT + FOOT + (caption.isEmpty() ? 0 : 20);
        text(8, height - 8, INK, "", caption);
        double width = Math.max(right, caption.length() * LETTER_WIDTH);
        return String.format(
                Locale.ROOT,
                "<svg xmlns='http://www.w3.org/2000/svg' width='%1$.0f' height='%2$d' viewBox='0 0 %1$.0f %2$d'"
                        + " font-family='Helvetica, Arial, sans-serif' font-size='12'>\n<title>%3$s</title>\n%4$s</svg>\n",
                width,
                height,
                title,
                body);
    }

    private void drawGrid(String view) {
        int bottom = TOP + PLOT_HEIGHT;
        text(0, TOP - 14, INK, "font-size='13' font-weight='bold'", view);
        for (BigDecimal tick : up.ticks(PLOT_HEIGHT / TICK_HEIGHT)) {
            add("<path d='M0 %.1fh%d' stroke='%s' opacity='.3'/>", y(tick.doubleValue()), plotWidth, INK);
        }
        for (BigDecimal tick : across.ticks(plotWidth / TICK_WIDTH)) {
            double x = x(tick.doubleValue());
            add("<path d='M%.1f %dv5' stroke='%s'/>", x, bottom, INK);
            text(x, bottom + 19, INK, "text-anchor='middle'", compact(tick.doubleValue()));
        }
        text(plotWidth / 2.0, bottom + 37, INK, "text-anchor='middle'", "trees");
    }

    /** Draws one panel's lines, and returns the width of the panel with its labels. */
    private double drawLines(String view) {
        List<Timing> ends = new ArrayList<>();
        for (String name : names) {
            List<Timing> line = timings.stream()
                    .filter(timing ->
                            timing.view().equals(view) && timing.name().equals(name))
                    .sorted(comparingDouble(Timing::trees))
                    .toList();
            StringBuilder points = new StringBuilder();
            for (Timing at : line) {
                add("<circle cx='%.1f' cy='%.1f' r='3.5' fill='%s'/>", x(at.trees()), y(at.medianMs()), colorOf(name));
                points.append(String.format(Locale.ROOT, "%.1f,%.1f ", x(at.trees()), y(at.medianMs())));
            }
            if (!line.isEmpty()) {
                add("<polyline points='%s' fill='none' stroke='%s' stroke-width='2'/>", points, colorOf(name));
                ends.add(line.get(line.size() - 1));
            }
        }
        return drawLabels(ends);
    }

    /**
     * Draws a label beside the plot for each line. It gives the line's name and last point, and a dotted leader runs to
     * that point.
     */
    private double drawLabels(List<Timing> ends) {
        ends.sort(comparingDouble(end -> y(end.medianMs())));
        double[] heights =
                spread(ends.stream().mapToDouble(end -> y(end.medianMs())).toArray());
        double left = plotWidth + LABEL_GAP;
        int letters = 0;
        for (int i = 0; i < heights.length; i++) {
            Timing end = ends.get(i);
            String color = colorOf(end.name());
            String value = Formats.decimal(end.medianMs()) + " ms at " + compact(end.trees());
            add(
                    "<path d='M%.1f %.1fH%dL%.0f %.1f' fill='none' stroke='%s' stroke-dasharray='1 3'/>",
                    x(end.trees()), y(end.medianMs()), plotWidth, left - 2, heights[i], color);
            text(left, heights[i] - 2, color, "font-weight='bold'", end.name());
            text(left, heights[i] - 2 + LINE_HEIGHT, color, "", value);
            letters = Math.max(letters, Math.max(end.name().length(), value.length()));
        }
        return left + letters * LETTER_WIDTH + LABEL_GAP;
    }

    /** Moves ascending heights apart until their labels do not touch, and keeps them above the axis. */
    private static double[] spread(double[] heights) {
        for (int i = 1; i < heights.length; i++) {
            heights[i] = Math.max(heights[i], heights[i - 1] + LABEL_HEIGHT);
        }
        double lowest = TOP + PLOT_HEIGHT - LINE_HEIGHT / 2.0;
        for (int i = heights.length - 1; i >= 0; i--) {
            heights[i] = Math.min(heights[i], lowest);
            lowest = heights[i] - LABEL_HEIGHT;
        }
        return heights;
    }

    private double x(double trees) {
        return plotWidth * across.fraction(trees);
    }

    private double y(double ms) {
        return TOP + PLOT_HEIGHT * (1 - up.fraction(ms));
    }

    private String colorOf(String name) {
        return COLORS.get(names.indexOf(name) % COLORS.size());
    }

    private static String compact(double trees) {
        NumberFormat format = NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);
        format.setMaximumFractionDigits(1);
        return format.format(trees);
    }

    private void text(double x, double y, String color, String attributes, String words) {
        String escaped = words.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replaceAll("\\p{C}", " ");
        add("<text x='%.1f' y='%.1f' fill='%s' %s>%s</text>", x, y, color, attributes, escaped);
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would add a dependency for this one use.
    private void add(String element, Object... values) {
        body.append(String.format(Locale.ROOT, element, values)).append('\n');
    }
}
