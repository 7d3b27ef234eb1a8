package flywood.internal.io.forest;

import flywood.internal.world.Cutout;
import flywood.internal.world.GroundStore;
import flywood.internal.world.Records;
import flywood.internal.world.Tables;
import flywood.internal.world.WorldState;
import flywood.io.Progress;
import flywood.world.CoordinateSystem;
import flywood.world.Heightmap;
import flywood.world.Terrain;
import flywood.world.TreeModel;
import flywood.world.Undergrowth;
import flywood.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Reads one .forest file. Any damage is thrown as an IOException, or as an exception from one of the world's
 * constructors.
 */
final class ForestReader {
    private ForestReader() {}

    static ForestFile read(ZipFile zip, Path file, Progress progress) throws IOException {
        EntryReader.requirePlausibleSizes(zip, Files.size(file));
        ZipEntry first = zip.getEntry(Manifest.ENTRY);
        long bytes = first == null ? 0 : Math.min(first.getSize(), Manifest.MAX_BYTES);
        Manifest manifest = Manifest.fromJson(new EntryReader(zip, Manifest.ENTRY, bytes).bytes(), file);

        String activity = "reading " + file.getFileName();
        progress.report(activity, 0);
        World world = land(zip, manifest.land());
        if (manifest.cutoutBytes() != 0) {
            byte[] bits = new EntryReader(zip, Manifest.CUTOUT, manifest.cutoutBytes()).bytes();
            WorldState.of(world).setCutout(new Cutout(world.heightmap(), bits));
        }
        boolean oldBuiltIn = manifest.version() == 1 && isBuiltIn(manifest, world);
        world.setScenery(oldBuiltIn || manifest.scenery());
        // Version 1 measured crown width to the furthest twigs. Generated trees keep that look, and all others are
        // drawn to their measured size.
        List<TreeModel> models = ModelEntries.read(zip, manifest, oldBuiltIn);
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
            Tables.of(world).add(new Records(table.source(), table.columns(), text));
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
        world.setWeather(manifest.weather().toWeather());
        WorldState.of(world).setFixedSun(manifest.fixedSun());
        manifest.viewpoints().forEach(world::setViewpoint);
        progress.report(activity, 1);
        return new ForestFile(world, manifest.camera());
    }

    /**
     * Returns whether a version 1 file, which does not say, holds one of the built-in worlds as they were then. Each is
     * a square about the origin with no coordinate system. The lesson has samples 16 m apart and a model of its own.
     * The landscape has them 5 m apart, and a river that runs from its north edge to its south edge.
     */
    private static boolean isBuiltIn(Manifest manifest, World world) {
        Manifest.Land land = manifest.land();
        int side = land.columns();
        double cell = land.cellWidthMeters();
        double corner = -cell * (side - 1) / 2;
        if (!land.equals(new Manifest.Land(side, side, corner, corner, cell, cell))
                || !manifest.coordinates().equals(CoordinateSystem.UNKNOWN)
                || !manifest.tables().isEmpty()) {
            return false;
        }
        if (cell == 16) {
            return manifest.models().stream().anyMatch(model -> model.name().matches("lesson-\\d+"));
        }
        return cell == 5 && corner <= -360 && corner % 20 == 0 && hasWater(world, 0) && hasWater(world, side - 1);
    }

    private static boolean hasWater(World world, int row) {
        return IntStream.range(0, world.heightmap().columns())
                .anyMatch(column -> world.getTile(column, row).isWater());
    }

    private static World land(ZipFile zip, Manifest.Land land) throws IOException {
        if (Math.max(land.columns(), land.rows()) > Heightmap.MAX_SIDE) {
            throw new IOException("its land is more than " + Heightmap.MAX_SIDE + " samples a side");
        }
        long samples = (long) land.columns() * land.rows();
        float[] heights = new EntryReader(zip, Manifest.HEIGHTS, Float.BYTES * samples).floats();
        byte[] tiles = new EntryReader(zip, Manifest.TILES, samples).bytes();
        GroundStore.requireIndices(tiles);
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
