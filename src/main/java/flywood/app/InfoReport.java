package flywood.app;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import flywood.Census;
import flywood.Scene;
import flywood.world.Heightmap;
import flywood.world.TreeModel;
import flywood.world.TreeRow;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What {@code info} prints: what a scene holds and what was assumed, for a person or as JSON for a script. */
final class InfoReport {
    private InfoReport() {}

    static void print(Scene scene, boolean json, PrintWriter out) {
        if (json) {
            out.println(toJson(scene).toPrettyString());
        } else {
            printText(scene, out);
        }
        out.flush();
    }

    private static ObjectNode toJson(Scene scene) {
        ObjectNode report = JsonNodeFactory.instance.objectNode();
        Heightmap land = scene.world().heightmap();
        ObjectNode terrain =
                report.putObject("terrain").put("columns", land.columns()).put("rows", land.rows());
        terrain.putArray("cellMeters").add(rounded(land.cellWidthMeters())).add(rounded(land.cellDepthMeters()));
        terrain.put("minMeters", land.minMeters())
                .put("maxMeters", land.maxMeters())
                .putNull("crs");
        terrain.putArray("xMeters").add(rounded(land.west())).add(rounded(land.east()));
        terrain.putArray("yMeters").add(rounded(land.south())).add(rounded(land.north()));

        Census census = scene.census();
        ObjectNode bySpecies = report.putObject("trees")
                .put("count", census.count())
                .put("planted", scene.world().treeCount())
                .put("dead", census.dead())
                .put("species", census.bySpecies().size())
                .put("meanHeightMeters", scaled(census.meanHeightMeters(), 1))
                .put("meanDbhCm", scaled(census.meanDbhMeters(), 100))
                .put("bytesPerTree", TreeRow.STRIDE_BYTES)
                .putObject("bySpecies");
        census.bySpecies().forEach(bySpecies::put);

        ArrayNode models = report.putArray("models");
        for (TreeModel model : scene.world().models()) {
            models.addObject().put("name", model.name()).put("triangles", model.triangleCount());
        }
        scene.notes().forEach(report.putArray("assumed")::add);
        return report;
    }

    private static @Nullable Double scaled(OptionalDouble value, double factor) {
        return value.isPresent() ? rounded(value.getAsDouble() * factor) : null;
    }

    private static double rounded(double value) {
        return Math.round(value * 1e6) / 1e6;
    }

    private static void printText(Scene scene, PrintWriter out) {
        Heightmap land = scene.world().heightmap();
        out.println("Terrain");
        row(
                out,
                "grid",
                "%,d x %,d cells of %.2f x %.2f m",
                land.columns(),
                land.rows(),
                land.cellWidthMeters(),
                land.cellDepthMeters());
        row(out, "x", "%.1f to %.1f m", land.west(), land.east());
        row(out, "y", "%.1f to %.1f m", land.south(), land.north());
        row(out, "elevation", "%.1f to %.1f m", land.minMeters(), land.maxMeters());

        Census census = scene.census();
        int planted = scene.world().treeCount();
        out.println("Trees");
        row(out, "count", "%,d, of which %,d dead", census.count(), census.dead());
        if (planted != census.count()) {
            row(out, "on the terrain", "%,d", planted);
        }
        census.meanHeightMeters().ifPresent(meters -> row(out, "mean height", "%.1f m", meters));
        census.meanDbhMeters().ifPresent(meters -> row(out, "mean dbh", "%.1f cm", 100 * meters));
        row(
                out,
                "memory",
                "%d bytes a tree, %,.1f MB in all",
                TreeRow.STRIDE_BYTES,
                planted * 1e-6 * TreeRow.STRIDE_BYTES);

        if (!census.bySpecies().isEmpty()) {
            out.println("Species");
            census.bySpecies().forEach((species, count) -> row(out, species, "%,9d", count));
        }
        if (!scene.world().models().isEmpty()) {
            out.println("Models");
        }
        for (int i = 0; i < scene.world().models().size(); i++) {
            TreeModel model = scene.world().models().get(i);
            row(
                    out,
                    model.name(),
                    "%,9d triangles, shared by %,d",
                    model.triangleCount(),
                    scene.world().treeCount(i));
        }
        if (!scene.notes().isEmpty()) {
            out.println("Assumed");
            scene.notes().forEach(note -> out.println("  " + note));
        }
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be a dependency for this one use.
    private static void row(PrintWriter out, String label, String format, Object... values) {
        out.printf(Locale.ROOT, "  %-15s %s%n", label, String.format(Locale.ROOT, format, values));
    }
}
