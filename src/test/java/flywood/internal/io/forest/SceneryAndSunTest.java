package flywood.internal.io.forest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.Flywood;
import flywood.ModelCache;
import flywood.internal.grow.Landscape;
import flywood.internal.io.Georeferencing;
import flywood.internal.source.SunPath;
import flywood.io.Crs;
import flywood.io.Extent;
import flywood.io.Progress;
import flywood.world.Heightmap;
import flywood.world.Proportions;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.Weather;
import flywood.world.World;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a file keeps of a world's scenery, sun and crowns, and what is made of version 1, which kept none of them. */
class SceneryAndSunTest {
    private static final TreeModel OAK = new ModelCache().variants("oak").get(0);

    @TempDir
    Path folder;

    private World reopened(World world) throws IOException {
        return ForestFile.read(Files.write(folder.resolve("a.forest"), Saved.bytes(world)), Progress.NONE)
                .world();
    }

    /** The migration overwrites the keys that version 1 lacked, so only the number needs changing. */
    private World reopenedAsVersion1(World world) throws IOException {
        Path file = folder.resolve("old.forest");
        try (var in = new ZipInputStream(new ByteArrayInputStream(Saved.bytes(world)));
                var out = new ZipOutputStream(Files.newOutputStream(file))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] bytes = in.readAllBytes();
                out.putNextEntry(new ZipEntry(entry.getName()));
                out.write(
                        entry.getName().equals(Manifest.ENTRY)
                                ? new String(bytes, UTF_8)
                                        .replace("\"version\" : " + Manifest.VERSION, "\"version\" : 1")
                                        .getBytes(UTF_8)
                                : bytes);
            }
        }
        return ForestFile.read(file, Progress.NONE).world();
    }

    @Test
    void onlyTheBuiltInWorldsHaveSceneryInEitherVersion() throws IOException {
        for (World builtIn : List.of(
                Landscape.generate(1, 10, name -> List.of(OAK)),
                Landscape.generate(7, 0, name -> List.of(OAK)),
                Flywood.lesson(10, 20, 1).world())) {
            assertTrue(reopened(builtIn).hasScenery());
            assertTrue(reopenedAsVersion1(builtIn).hasScenery());
            World alike = new World(builtIn.heightmap());
            assertFalse(reopened(alike).hasScenery());
            assertFalse(reopenedAsVersion1(alike).hasScenery());
        }
    }

    @Test
    void aVersion1WorldKeepsTheFixedSunUntilItIsGivenADate() throws IOException {
        World tasmania = new World(Heightmap.flat(0, 0, 100, 100));
        tasmania.setCoordinateSystem(Georeferencing.mapAround(Crs.LON_LAT, new Extent(146.5, -42.7, 146.6, -42.6)));
        assertEquals(Optional.of(LocalDate.of(2025, 1, 15)), dayOf(reopened(tasmania)));
        World old = reopened(reopenedAsVersion1(tasmania));
        assertEquals(Optional.empty(), dayOf(old));
        old.setWeather(Weather.DEFAULT.withDate(LocalDate.of(2001, 2, 3)));
        assertEquals(Optional.of(LocalDate.of(2001, 2, 3)), dayOf(reopened(old)));
    }

    private static Optional<LocalDate> dayOf(World world) {
        return SunPath.of(world, world.weather()).day();
    }

    @Test
    void aVersion1LandscapeKeepsItsLookAndOtherTreesAreDrawnToSize() throws IOException {
        World landscape = reopened(reopenedAsVersion1(Landscape.generate(1, 10, name -> List.of(OAK))));
        Proportions madeUp = landscape.models().get(0).proportions();
        assertEquals(OAK.proportions().spanMeters(), madeUp.crownWidthMeters());

        World plot = new World(Heightmap.flat(0, 0, 100, 100));
        plot.add(Tree.of(OAK, 50, 50, 20, 0));
        assertEquals(OAK.proportions(), reopened(plot).models().get(0).proportions());
        assertEquals(
                OAK.proportions().crownWidthMeters(),
                reopenedAsVersion1(plot).models().get(0).proportions().crownWidthMeters(),
                0.01);
    }
}
