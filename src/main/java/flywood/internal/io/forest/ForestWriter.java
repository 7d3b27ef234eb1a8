package flywood.internal.io.forest;

import flywood.internal.world.Snapshot;
import flywood.internal.world.Tables;
import flywood.internal.world.TreeRow;
import flywood.internal.world.WorldState;
import flywood.world.Camera;
import flywood.world.Heightmap;
import flywood.world.TreeModel;
import flywood.world.Undergrowth;
import flywood.world.World;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;

/** Writes one snapshot as a .forest file. */
final class ForestWriter {
    /**
     * Larger forests are not compressed. Deflate handles only about 40 MB a second, and gains little on rows and
     * heights. It is worthwhile for small forests, whose files are mostly models and are often shared.
     */
    private static final long MAX_DEFLATED_BYTES = 8 << 20;

    private final Snapshot snapshot;
    private final World world;
    private final Heightmap land;
    private final byte[] cutout;
    private final int shownYear;
    private final ModelEntries modelEntries = new ModelEntries();

    ForestWriter(Snapshot snapshot) {
        this.snapshot = snapshot;
        world = snapshot.world();
        land = world.heightmap();
        cutout = WorldState.of(world).cutout().toBytes();
        shownYear = world.shownYear();
    }

    void write(Camera camera, OutputStream file) throws IOException {
        Manifest manifest = describe(camera);
        long forestBytes = (Float.BYTES + 1L) * land.columns() * land.rows()
                + TreeRow.STRIDE_BYTES
                        * manifest.years().stream()
                                .mapToLong(Manifest.Year::trees)
                                .sum();
        try (EntryWriter out = new EntryWriter(file, forestBytes > MAX_DEFLATED_BYTES ? 0 : MAX_DEFLATED_BYTES)) {
            byte[] json = manifest.toJson();
            if (json.length > Manifest.MAX_BYTES) {
                throw new IOException("its names and headings are over " + Manifest.MAX_BYTES + " bytes");
            }
            out.entry(Manifest.ENTRY, ByteBuffer.wrap(json));
            writeLand(out);
            if (cutout.length > 0) {
                out.entry(Manifest.CUTOUT, ByteBuffer.wrap(cutout));
            }
            for (int year = 0; year < manifest.years().size(); year++) {
                world.showYear(year);
                YearEntries.write(world, manifest.years().get(year), snapshot.models(), out);
            }
            for (int table = 0; table < manifest.tables().size(); table++) {
                out.entry(
                        Manifest.entry("tables", table, "text"),
                        Tables.of(world).all().get(table).text());
            }
            modelEntries.write(out);
        } finally {
            world.showYear(shownYear);
        }
    }

    private void writeLand(EntryWriter out) throws IOException {
        long samples = (long) land.columns() * land.rows();
        float[] heights = new float[land.columns()];
        byte[] tiles = new byte[land.columns()];
        out.entry(Manifest.HEIGHTS, Float.BYTES * samples, () -> {
            for (int row = 0; row < land.rows(); row++) {
                snapshot.readRow(row, heights, tiles);
                out.put(FloatBuffer.wrap(heights));
            }
        });
        out.entry(Manifest.TILES, samples, () -> {
            for (int row = 0; row < land.rows(); row++) {
                snapshot.readRow(row, heights, tiles);
                out.put(ByteBuffer.wrap(tiles));
            }
        });
    }

    private Manifest describe(Camera camera) {
        List<Manifest.Year> years = new ArrayList<>();
        for (int year = 0; year < world.years().size(); year++) {
            world.showYear(year);
            years.add(YearEntries.describe(world));
        }
        List<TreeModel> models = new ArrayList<>(snapshot.models());
        List<Manifest.UndergrowthRule> undergrowth = new ArrayList<>();
        for (Undergrowth rule : world.undergrowth()) {
            int model = ModelEntries.indexIn(models, rule.model());
            undergrowth.add(new Manifest.UndergrowthRule(
                    model, rule.on().index(), rule.spacingMeters(), rule.patchiness(), rule.heightMeters()));
        }
        return new Manifest(
                Manifest.VERSION,
                new Manifest.Land(
                        land.columns(),
                        land.rows(),
                        land.west(),
                        land.south(),
                        land.cellWidthMeters(),
                        land.cellDepthMeters()),
                cutout.length,
                world.coordinateSystem(),
                camera,
                world.viewpoints(),
                Manifest.SavedWeather.of(world.weather()),
                WorldState.of(world).hasFixedSun(),
                world.hasScenery(),
                years,
                shownYear,
                Tables.of(world).all().stream()
                        .map(table -> new Manifest.Table(
                                table.source(), table.columns(), table.text().remaining()))
                        .toList(),
                world.plotHectares().orElse(0),
                models.stream().map(modelEntries::add).toList(),
                snapshot.models().size(),
                undergrowth,
                modelEntries.meshSizes(),
                modelEntries.imageSizes(),
                world.warnings());
    }
}
