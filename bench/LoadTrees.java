import flywood.Flywood;
import flywood.OpenOptions;
import flywood.Scene;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/**
 * Times opening tree lists, from the file to a world with its models grown, and weighs that world. Arguments: a folder
 * for the files, which are made once and take 450 MB; then any of the cases below, such as inventory:100000.
 */
public class LoadTrees {
    private static final List<String> CASES =
            List.of("inventory:1000000", "inventory:100000", "placements:1000000", "placements:10000000");
    private static final List<String> SPECIES = List.of("PSME", "TSHE", "THPL", "ABAM", "ALRU2");
    private static final double SPACING_METERS = 4;
    private static final int RUNS = 3;

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args.length > 0 ? args[0] : "target/loading"));
        Runtime java = Runtime.getRuntime();
        System.out.printf("%d cores, %d MB of heap%n", java.availableProcessors(), java.maxMemory() >> 20);
        for (String name : args.length > 1 ? List.of(args).subList(1, args.length) : CASES) {
            int rows = Integer.parseInt(name.replaceFirst(".*:", ""));
            Path file = folder.resolve(name.replace(':', '-') + ".csv");
            if (!Files.exists(file)) {
                Files.move(write(folder.resolve("unfinished.csv"), rows, name.startsWith("inventory")), file);
            }
            double[] seconds = new double[RUNS];
            long bytes = 0;
            for (int run = 0; run < RUNS; run++) {
                long before = usedBytes();
                long start = System.nanoTime();
                Scene scene = Flywood.open(List.of(file), new OpenOptions(0, 1));
                seconds[run] = (System.nanoTime() - start) / 1e9;
                bytes = usedBytes() - before;
                if (scene.world().treeCount() != rows) {
                    throw new IllegalStateException(file + " was misread");
                }
                scene = null; // An interpreted frame would keep it through the next run.
            }
            double first = seconds[0];
            Arrays.sort(seconds);
            System.out.printf(
                    Locale.ROOT,
                    "%-20s first %.2f s, median %.2f s; %.0f bytes a tree, with models and ground%n",
                    name, first, seconds[RUNS / 2], bytes / (double) rows);
        }
    }

    private static long usedBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    /** An inventory has tags, species codes and some dead trees, and a third of its heights are to be estimated. */
    private static Path write(Path file, int rows, boolean inventory) throws IOException {
        SplittableRandom random = new SplittableRandom(1);
        double side = SPACING_METERS * Math.sqrt(rows);
        try (BufferedWriter out = Files.newBufferedWriter(file)) {
            out.write(inventory ? "tag,species,status,utm_x,utm_y,dbh,height\n" : "x,y,height_m,rotation_deg\n");
            for (int row = 0; row < rows; row++) {
                // In strips, as a crew or a program works through a stand.
                double x = Math.round(100 * random.nextDouble(side)) / 100.0;
                double y = Math.round(100 * side * row / rows) / 100.0;
                int decimeters = random.nextInt(80, 400);
                if (inventory) {
                    out.write(row + "," + SPECIES.get(random.nextInt(SPECIES.size())) + (row % 20 == 0 ? ",D," : ",A,"));
                    out.write(Math.round(100 * (580_000 + x)) / 100.0 + "," + Math.round(100 * (5_070_000 + y)) / 100.0);
                    out.write("," + decimeters * 3 / 2 / 10.0 + "," + (row % 3 == 0 ? "NA" : decimeters / 10.0) + "\n");
                } else {
                    out.write(x + "," + y + "," + decimeters / 10.0 + "," + random.nextInt(360) + "\n");
                }
            }
        }
        return file;
    }
}
