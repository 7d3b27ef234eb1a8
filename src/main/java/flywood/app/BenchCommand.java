package flywood.app;

import flywood.Scene;
import flywood.app.bench.Benchmark;
import flywood.app.bench.Report;
import flywood.app.bench.Setup;
import flywood.render.DrawSettings;
import flywood.render.DrawSettings.Draw;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "bench",
        description = {
            "Time frames. Needs no display.",
            "With --draw, --cull or --detail it times that one setting. With none it climbs the ladder (naive,"
                    + " instanced, plus culling, plus detail) on a forest small enough to finish within a minute,"
                    + " with the plain look unless --look says otherwise."
        },
        footer = {
            "",
            "Examples:",
            "  flywood bench --csv",
            "  flywood bench terrain.asc trees.csv pine.glb --detail auto --json",
            "  flywood bench --lesson --trees 50000 --triangles 20"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class BenchCommand implements Runnable {
    private static final int MAX_FRAMES = 100_000;

    @Spec
    private CommandSpec command;

    @Option(names = "--frames", paramLabel = "N", description = "Timed frames for each row. Default: what fits.")
    private @Nullable Integer frames;

    @Option(names = "--flight", description = "Fly a fast circle over the canopy, and report the hitches.")
    private boolean flight;

    @Option(names = "--json", description = "Print JSON instead of a table.")
    private boolean json;

    @Option(names = "--csv", description = "Print CSV instead of a table.")
    private boolean csv;

    @Mixin
    private ViewOptions view;

    @Override
    @SuppressWarnings("try") // The context is used by being current.
    public void run() {
        view.check();
        if (frames != null) {
            Values.requireRange(command, "--frames", frames, flight ? 2 : 1, MAX_FRAMES);
        }
        if (json && csv) {
            throw new ParameterException(command.commandLine(), "choose one of --json and --csv");
        }
        CompletableFuture<Scene> opening = view.startOpening();
        Report report;
        try (HeadlessContext unused = HeadlessContext.open()) {
            Benchmark benchmark = benchmark(view, frames, command.commandLine().getErr());
            report = flight ? benchmark.flight(opening.join(), view.settings()) : measure(benchmark, opening.join());
        }
        PrintWriter out = command.commandLine().getOut();
        if (json) {
            report.printJson(out);
        } else if (csv) {
            report.printCsv(out);
        } else {
            report.printTable(out);
        }
    }

    private Report measure(Benchmark benchmark, Scene scene) {
        return view.choosesRung() ? benchmark.run(scene, List.of(view.settings())) : ladder(benchmark, view, scene);
    }

    static Benchmark benchmark(ViewOptions view, @Nullable Integer frames, PrintWriter err) {
        return new Benchmark(
                new Setup(view.size().width(), view.size().height(), view.weather(), frames, err::println));
    }

    /** The lesson has neither culling nor detail to add, so its ladder has two rungs. */
    static Report ladder(Benchmark benchmark, ViewOptions view, Scene scene) {
        WorldOptions world = view.world();
        DrawSettings settings = view.settings();
        if (world.inLesson()) {
            return benchmark.run(scene, List.of(settings.withDraw(Draw.NAIVE), settings.withDraw(Draw.INSTANCED)));
        }
        // A smaller landscape is other land, on which a camera that the user placed would mean nothing.
        boolean canRegrow = world.inputs().isEmpty() && !view.placesCamera();
        return benchmark.ladder(
                scene,
                canRegrow ? trees -> view.aimed(world.openForest(trees)) : null,
                DrawSettings.TUNED.withLook(view.ladderLook()));
    }
}
