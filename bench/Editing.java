import flywood.Flywood;
import flywood.ModelCache;
import flywood.OpenOptions;
import flywood.Scene;
import flywood.app.save.Saver;
import flywood.edit.Brush;
import flywood.edit.Brushes;
import flywood.edit.Editor;
import flywood.internal.world.WorldState;
import flywood.world.Block;
import flywood.world.Camera;
import flywood.world.Ray;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.World;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.joml.Vector3d;

/** Times brushes, picks, saving and opening, without OpenGL. Arguments: TREES, and a FOLDER to save in. */
public class Editing {
    private static final ThreadMXBean CPU = ManagementFactory.getThreadMXBean();
    private static final int STROKES = 20;
    private static final int STEPS = 25;
    private static final Random RANDOM = new Random(1);

    public static void main(String[] args) throws Exception {
        Path folder = Files.createTempDirectory(Path.of(args[1]), "editing");
        Path file = folder.resolve("bench.forest");
        try {
            int trees = editAndSave(Flywood.generate(Integer.parseInt(args[0]), 1), file);
            System.gc();
            long start = System.nanoTime();
            World opened = Flywood.open(List.of(file), new OpenOptions(0, 1)).world();
            print("open: %.2f s for %,d trees of %,d saved",
                    (System.nanoTime() - start) / 1e9, opened.treeCount(), trees);
        } finally {
            Files.deleteIfExists(file);
            Files.delete(folder);
        }
    }

    private static int editAndSave(Scene scene, Path file) throws Exception {
        World world = scene.world();
        Editor editor = new Editor(world, new ModelCache());
        print("%,d trees. CPU time in ms, after as much again to warm up:", world.treeCount());
        print("%-22s %8s %8s %8s %12s", "", "median", "p99", "worst", "most cells");
        Tree prototype = world.nearestTree(0, 0, 500).orElseThrow();
        for (double radius : new double[] {12, 50}) {
            for (Brush brush : List.of(
                    Brushes.plant(Map.of("spruce", 2.0, "birch", 1.0), 1000, 2, 0),
                    Brushes.fell(true),
                    Brushes.thin(0, 0.4, Set.of("spruce", "pine"), 0.5, true),
                    Brushes.stamp(prototype),
                    Brushes.raise(0.5),
                    Brushes.lower(0.5),
                    Brushes.smooth(0.5),
                    Brushes.level(0.5),
                    Brushes.paint(Terrain.GRAVEL))) {
                brush(editor, brush, radius, false);
                brush(editor, brush, radius, true);
            }
        }
        for (boolean report : new boolean[] {false, true}) {
            pick(world, "pick, from 2 m", 2, 20, report);
            pick(world, "pick, to the horizon", 300, 2, report);
        }
        int trees = world.treeCount();
        save(editor, scene.camera(), file);
        return trees;
    }

    /** Strokes at random places, which move half a radius a step. Each is undone, so all meet the same forest. */
    private static void brush(Editor editor, Brush brush, double radius, boolean report) {
        World world = editor.world();
        List<Double> times = new ArrayList<>();
        int mostCells = 0;
        for (int stroke = 0; stroke < STROKES; stroke++) {
            Vector3d at = somewhere(world, 0);
            editor.begin(brush, radius, stroke);
            for (int step = 0; step < STEPS; step++) {
                long revision = WorldState.of(world).treeChanges().revision();
                at.add(0.39 * radius, 0.3 * radius, 0);
                times.add(cpuMs(() -> editor.step(at.x, at.y)));
                int cells = 0;
                for (Block block : WorldState.of(world).treeChanges().since(revision)) {
                    cells += block.columns() * block.rows();
                }
                mostCells = Math.max(mostCells, cells);
            }
            editor.end().ifPresent(edit -> editor.undo());
        }
        if (report) {
            row(brush.name() + ", radius " + (int) radius + " m", times, String.valueOf(mostCells));
        }
    }

    private static void pick(World world, String name, double eyeMeters, double pitchDegrees, boolean report) {
        List<Double> times = new ArrayList<>();
        for (int i = 0; i < 1000; i++) {
            Vector3d eye = somewhere(world, eyeMeters);
            double pitch = RANDOM.nextDouble(-pitchDegrees, pitchDegrees);
            Ray ray = new Ray(eye, new Camera(0, 0, 0, RANDOM.nextDouble(360), pitch, 50).forward(new Vector3d()));
            times.add(cpuMs(() -> world.cast(ray)));
        }
        if (report) {
            row(name, times, "");
        }
    }

    /** Goes on sculpting at 60 steps a second while the file is written, as the window would. */
    private static void save(Editor editor, Camera camera, Path file) throws Exception {
        try (Saver saver = new Saver(editor, List.of(), file.getParent())) {
            long collectingMs = collectingMs();
            long start = System.nanoTime();
            CompletableFuture<Long> ended =
                    saver.save(file, camera, editor.world().weather()).thenApply(done -> System.nanoTime());
            long asked = System.nanoTime();
            long longest = 0;
            editor.begin(Brushes.raise(0.1), 50, 1);
            for (int step = 0; !ended.isDone(); step++) {
                long before = System.nanoTime();
                editor.step(step, step);
                Thread.sleep(16);
                longest = Math.max(longest, System.nanoTime() - before);
            }
            saver.discard();
            print("save: %.2f s for %,d MB, synced; the call took %.1f ms",
                    (ended.join() - start) / 1e9, Files.size(file) / 1_000_000, (asked - start) / 1e6);
            print("meanwhile, a brush step and a sleep of 16 ms took at most %.1f ms; all collections took %d ms",
                    longest / 1e6, collectingMs() - collectingMs);
        }
    }

    private static long collectingMs() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(collector -> collector.getCollectionTime())
                .sum();
    }

    private static Vector3d somewhere(World world, double aboveMeters) {
        double half = 0.9 * world.heightmap().east();
        double x = RANDOM.nextDouble(-half, half);
        double y = RANDOM.nextDouble(-half, half);
        return new Vector3d(x, y, world.heightmap().heightAt(x, y) + aboveMeters);
    }

    private static double cpuMs(Runnable work) {
        long start = CPU.getCurrentThreadCpuTime();
        work.run();
        return (CPU.getCurrentThreadCpuTime() - start) / 1e6;
    }

    private static void row(String name, List<Double> times, String cells) {
        Collections.sort(times);
        int count = times.size();
        print("%-22s %8.3f %8.3f %8.3f %12s",
                name, times.get(count / 2), times.get(count * 99 / 100), times.get(count - 1), cells);
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
