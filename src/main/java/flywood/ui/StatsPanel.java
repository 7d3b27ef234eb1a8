package flywood.ui;

import static flywood.ui.Formats.bytes;
import static flywood.ui.Formats.count;
import static flywood.ui.Formats.decimal;
import static flywood.ui.Formats.millis;
import static flywood.ui.Formats.onOff;
import static flywood.ui.Formats.word;
import static flywood.ui.Painter.LINE_HEIGHT;
import static flywood.ui.Painter.MARGIN;
import static flywood.ui.Painter.PADDING;

import flywood.internal.world.TreeRow;
import flywood.render.DrawSettings;
import flywood.render.DrawSettings.Draw;
import flywood.render.FrameStats;
import flywood.ui.Painter.Font;
import flywood.ui.Readout.ModeTimes;
import flywood.world.World;
import java.util.List;

/** The panel that shows what a frame costs, and both draw modes side by side. */
final class StatsPanel {
    private static final float WIDTH = Painter.COLUMN_WIDTH;
    private static final float LEFT = MARGIN + PADDING;
    private static final float RIGHT = MARGIN + WIDTH - PADDING;
    private static final float HEADER_HEIGHT = 42;
    private static final float GROUP_GAP = 7;
    private static final float COMPARISON_HEIGHT = 4 * LINE_HEIGHT + PADDING;

    record Row(String label, String value) {}

    private final Readout readout;
    private final String frameTime;
    private final List<List<Row>> groups;

    StatsPanel(Readout readout) {
        this.readout = readout;
        this.frameTime = millis(readout.frameMs());
        this.groups =
                List.of(times(readout), work(readout), memory(readout.world(), readout.stats()), switches(readout));
    }

    private static List<Row> times(Readout readout) {
        FrameStats stats = readout.stats();
        return List.of(
                new Row("Frames a second", decimal(readout.framesPerSecond()) + (readout.vsync() ? ", vsync" : "")),
                new Row("CPU", millis(stats.cpuMs())),
                new Row("Submitting calls", millis(stats.submitMs())),
                new Row("GPU", millis(stats.gpuMs())));
    }

    private static List<Row> work(Readout readout) {
        FrameStats stats = readout.stats();
        return List.of(
                new Row("Draw calls", count(stats.drawCalls())),
                new Row("Triangles", count(stats.triangles())),
                new Row(
                        "Trees drawn",
                        count(stats.treesDrawn()) + " of "
                                + count(readout.world().treeCount())));
    }

    static List<Row> memory(World world, FrameStats stats) {
        long rows = (long) world.treeCount() * TreeRow.STRIDE_BYTES;
        long shared = 0;
        long copied = 0;
        for (int model = 0; model < world.models().size(); model++) {
            long size = world.models().get(model).sizeBytes();
            shared += size;
            copied += size * world.treeCount(model);
        }
        return List.of(
                new Row("Trees, sharing models", bytes(rows + shared)),
                new Row("With a model each", bytes(rows + copied)),
                new Row("GPU memory", bytes(stats.gpuBytes())));
    }

    private static List<Row> switches(Readout readout) {
        DrawSettings settings = readout.settings();
        return List.of(
                new Row("Culling", onOff(settings.cull()) + (settings.cullFrom() == null ? "" : ", frozen")),
                new Row("Detail", word(settings.detail())),
                new Row("Look", word(settings.look())),
                new Row("Resolution", resolution(settings.resolutionScale(), readout.adaptsResolution())),
                new Row("Speed", decimal(readout.metersPerSecond()) + " m/s"));
    }

    static String resolution(float scale, boolean adapts) {
        return Math.round(scale * 100) + (scale > 1 ? "%, supersampled" : adapts ? "%, adaptive" : "%");
    }

    /** Draws the graph, which is the only part that changes with every frame. */
    void drawGraph(Painter painter, FrameGraph graph) {
        graph.draw(
                painter,
                LEFT,
                MARGIN + HEADER_HEIGHT,
                RIGHT - LEFT,
                colorOf(readout.settings().draw()));
    }

    void draw(Painter painter) {
        float height = HEADER_HEIGHT + FrameGraph.HEIGHT + PADDING / 2;
        for (List<Row> group : groups) {
            height += GROUP_GAP + group.size() * LINE_HEIGHT;
        }
        painter.panel(MARGIN, MARGIN, WIDTH, height);
        Draw mode = readout.settings().draw();
        painter.left(LEFT, MARGIN + 23, Font.TITLE, colorOf(mode), nameOf(mode));
        painter.right(RIGHT, MARGIN + 23, Font.TITLE, Painter.INK, frameTime);
        float y = MARGIN + HEADER_HEIGHT + FrameGraph.HEIGHT + LINE_HEIGHT / 2;
        for (List<Row> group : groups) {
            y += GROUP_GAP;
            for (Row row : group) {
                painter.left(LEFT, y, Font.BODY, Painter.MUTED, row.label());
                painter.right(RIGHT, y, Font.BODY, Painter.INK, row.value());
                y += LINE_HEIGHT;
            }
        }
        if (readout.times() != null) {
            drawComparison(painter, MARGIN + height + 8, readout.times());
        }
    }

    private static void drawComparison(Painter painter, float top, ModeTimes times) {
        painter.panel(MARGIN, top, WIDTH, COMPARISON_HEIGHT);
        float y = top + PADDING / 2 + LINE_HEIGHT / 2 + 2;
        painter.left(LEFT, y, Font.BODY, Painter.MUTED, nameOf(Draw.INSTANCED));
        painter.right(RIGHT, y, Font.BODY, Painter.MUTED, nameOf(Draw.NAIVE));
        y += 1.3f * LINE_HEIGHT;
        painter.left(LEFT, y, Font.TITLE, colorOf(Draw.INSTANCED), millis(times.instancedMs()));
        painter.right(RIGHT, y, Font.TITLE, colorOf(Draw.NAIVE), millis(times.naiveMs()));
        painter.centered((LEFT + RIGHT) / 2, y + 1.5f * LINE_HEIGHT, Font.STRONG, Painter.INK, verdict(times));
    }

    static String verdict(ModeTimes times) {
        double ratio = times.naiveMs() / times.instancedMs();
        return Double.isNaN(ratio) ? "Timing both: hold still" : "Naive takes " + decimal(ratio) + "× as long";
    }

    private static String nameOf(Draw mode) {
        return mode == Draw.INSTANCED ? "Instanced" : "Naive";
    }

    private static int colorOf(Draw mode) {
        return mode == Draw.INSTANCED ? Painter.GREEN : Painter.AMBER;
    }
}
