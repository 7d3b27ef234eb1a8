package flywood.io.forest;

import flywood.io.Progress;
import flywood.world.Heightmap;
import flywood.world.Records;
import flywood.world.Terrain;
import flywood.world.TreeModel;
import flywood.world.Undergrowth;
import flywood.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads one file. Whatever is wrong with it comes out as an IOException, or as a refusal by one of the world's types. */
final class ForestReader {
    private ForestReader() {}

    static ForestFile read(ZipFile zip, Path file, Progress progress) throws IOException {
        EntryReader.requireHonestSizes(zip, Files.size(file));
        ZipEntry first = zip.getEntry(Manifest.ENTRY);
        long bytes = first == null ? 0 : Math.min(first.getSize(), Manifest.MAX_BYTES);
        Manifest manifest = Manifest.fromJson(new EntryReader(zip, Manifest.ENTRY, bytes).bytes(), file);

        String activity = "reading " + file.getFileName();
        progress.report(activity, 0);
        World world = land(zip, manifest.land());
        List<TreeModel> models = ModelEntries.read(zip, manifest);
        models.subList(0, manifest.treeModels()).forEach(world::addModel);
        int years = manifest.years().size();
        for (int year = 0; year < years; year++) {
            progress.report(activity, (year + 1.0) / (years + 1));
            world.addYear(manifest.years().get(year).label());
            YearEntries.read(zip, manifest.years().get(year), world);
        }
        world.showYear(manifest.shownYear());
        for (int i = 0; i < manifest.tables().size(); i++) {
            Manifest.Table table = manifest.tables().get(i);
            byte[] text = new EntryReader(zip, Manifest.entry("tables", i, "text"), table.bytes()).bytes();
            world.tables().add(new Records(table.source(), table.columns(), text));
        }
        world.setUndergrowth(manifest.undergrowth().stream()
                .map(rule -> new Undergrowth(
                        models.get(rule.model()),
                        Terrain.ALL.get(rule.on()),
                        rule.spacingMeters(),
                        rule.patchiness(),
                        rule.heightMeters()))
                .toList());
        world.setCoordinateSystem(manifest.coordinates());
        if (manifest.plotHectares() > 0) {
            world.setPlotHectares(OptionalDouble.of(manifest.plotHectares()));
        }
        world.setWarnings(manifest.warnings());
        world.setWeather(manifest.weather());
        manifest.viewpoints().forEach(world::setViewpoint);
        progress.report(activity, 1);
        return new ForestFile(world, manifest.camera());
    }

    private static World land(ZipFile zip, Manifest.Land land) throws IOException {
        if (Math.max(land.columns(), land.rows()) > Heightmap.MAX_SIDE) {
            throw new IOException("its land is more than " + Heightmap.MAX_SIDE + " samples a side");
        }
        long samples = (long) land.columns() * land.rows();
        float[] heights = new EntryReader(zip, Manifest.HEIGHTS, Float.BYTES * samples).floats();
        byte[] tiles = new EntryReader(zip, Manifest.TILES, samples).bytes();
        Terrain.requireIndices(tiles);
        return new World(
                new Heightmap(
                        land.columns(),
                        land.west(),
                        land.south(),
                        land.cellWidthMeters(),
                        land.cellDepthMeters(),
                        heights),
                tiles);
    }
}
