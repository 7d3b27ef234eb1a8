package flywood.internal.io.terrain;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.Damage;
import flywood.internal.io.Georeferencing;
import flywood.io.BadFileException;
import flywood.io.Crs;
import flywood.io.Extent;
import flywood.io.ReadOptions;
import flywood.world.CoordinateSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The projected positions here are from GDAL 3.6's gdaltransform. */
class CoordinatesTest {
    private static final String LONG_ISLAND = """
            PROJCS["Long_Island_Feet",GEOGCS["GCS_North_American_1983",DATUM["D_North_American_1983",
            SPHEROID["GRS_1980",6378137.0,298.257222101]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],
            PROJECTION["Lambert_Conformal_Conic"],PARAMETER["False_Easting",984250.0],PARAMETER["False_Northing",0.0],
            PARAMETER["Central_Meridian",-74.0],PARAMETER["Standard_Parallel_1",41.0333333333333],
            PARAMETER["Standard_Parallel_2",40.6666666666667],PARAMETER["Latitude_Of_Origin",40.1666666666667],
            UNIT["Foot_US",0.304800609601219]]""";
    private static final String BRITAIN = """
            PROJCS["British_National_Grid",GEOGCS["GCS_OSGB_1936",DATUM["D_OSGB_1936",
            SPHEROID["Airy_1830",6377563.396,299.3249646]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]],
            PROJECTION["Transverse_Mercator"],PARAMETER["False_Easting",400000.0],PARAMETER["False_Northing",-100000.0],
            PARAMETER["Central_Meridian",-2.0],PARAMETER["Scale_Factor",0.9996012717],
            PARAMETER["Latitude_Of_Origin",49.0],UNIT["Meter",1.0]]""";
    private static final String ARC_INFO =
            "Projection UTM\r\nZone 10\r\nDatum NAD83\r\nZunits FEET\r\nUnits METERS\r\nParameters\r\n";

    @TempDir
    Path folder;

    private Land grid(double west, double south, double cell, String prj, ReadOptions options) throws IOException {
        Files.writeString(folder.resolve("land.prj"), prj);
        String text = "ncols 2\nnrows 2\nxllcorner " + west + "\nyllcorner " + south + "\ncellsize " + cell
                + "\n100 100 100 100";
        return Terrains.read(Files.writeString(folder.resolve("land.asc"), text), options);
    }

    private static void assertPlaced(Land land, double longitude, double latitude, double withinMeters) {
        double[] x = {longitude};
        double[] y = {latitude};
        Georeferencing.toMap(Crs.LON_LAT, x, y, 1, land.coordinates());
        Extent box = land.facts().extent().toMap(land.coordinates());
        assertEquals(
                0,
                Math.hypot(x[0] - box.west(), y[0] - box.south()),
                withinMeters,
                land.coordinates().toString());
    }

    private void assertPlaced(String prj, double longitude, double latitude, double x, double y) throws IOException {
        assertPlaced(grid(x, y, 10, prj, ReadOptions.NONE), longitude, latitude, 0.1);
    }

    @Test
    void longitudeAndLatitudeLandWhereGdalPutsThem() throws IOException {
        assertPlaced(LONG_ISLAND, -73.9, 40.7, 1_011_978.077, 194_321.166);
        assertPlaced(BRITAIN, -3, 55, 336_128.737, 567_727.107);
        assertPlaced(ARC_INFO, -121.95, 45.82, 581_567.043, 5_074_584.602);
        assertPlaced("PROJCS[\"x\",UNIT[\"m\",1],AUTHORITY[\"EPSG\",\"2056\"]]", 8, 47, 2_642_695.420, 1_205_590.522);
        assertPlaced("EPSG:3857", 25, 61, 2_782_987.270, 8_625_823.200);
        assertPlaced("urn:ogc:def:crs:EPSG::3994", 170, -41, 5_889_462.958, -3_767_131.992);
        assertPlaced(grid(578_908.365, 4_983_242.527, 10, "epsg:26710", ReadOptions.NONE), -122, 45, 10);
        assertPlaced(grid(238, 45, 0.001, "EPSG:4326", ReadOptions.NONE), -122, 45, 0.1);
    }

    private Land tiff(double west, double south, double... keys) throws IOException {
        Tiff tiff = new Tiff(2, 2, (column, row) -> 100)
                .at(west, south + 20, 10, 10)
                .keys(keys);
        return Terrains.read(tiff.write(folder.resolve("keyed.tif")));
    }

    @Test
    void aGeoTiffMaySpellItsProjectionOut() throws IOException {
        double[] albers = {2048, 4269, 3072, 32767, 3075, 11, 3078, 29.5, 3079, 45.5, 3080, -96, 3081, 23};
        assertPlaced(tiff(556_844.186, 1_120_878.236, albers), -90, 33, 0.1);
        assertPlaced(tiff(0, -2_187_927.649, 2048, 4326, 3075, 15, 3081, 70, 3095, -45), -45, 70, 0.1);
        assertPlaced(tiff(500_000, 7_788_518.692, 2048, 4326, 3074, 16135), 27, -20, 0.1);
    }

    @Test
    void anUnknownSystemKeepsItsUnitAndSaysSo() throws IOException {
        Land land = tiff(0, 0, 3072, 30_999, 3076, 9002);
        assertEquals(3.048, land.facts().cellWidthMeters(), 1e-9);
        assertNoted(land.notes().warnings(), "EPSG:30999", "not a known one", "feet");
        assertThrows(
                IllegalArgumentException.class,
                () -> Georeferencing.toMap(Crs.LON_LAT, new double[1], new double[1], 1, land.coordinates()));
        assertNoted(
                grid(0, 0, 9, BRITAIN.replace("D_OSGB", "D_Mine"), ReadOptions.NONE)
                        .notes()
                        .warnings(),
                "datum is not known");
    }

    @Test
    void sizesAreTrue() throws IOException {
        // At 60 degrees a Web Mercator metre is half of one, and a little more on the ellipsoid.
        assertEquals(
                5.013,
                grid(0, 8_399_738, 10, "EPSG:3857", ReadOptions.NONE)
                        .heightmap()
                        .cellWidthMeters(),
                0.001);
        Land feet = grid(1e6, 2e5, 10, LONG_ISLAND, ReadOptions.NONE);
        assertEquals(3.048, feet.heightmap().cellDepthMeters(), 1e-4);
        assertEquals(30.48, feet.facts().maxMeters(), 1e-3);
        String metersUp = LONG_ISLAND + ",VERTCS[\"NAVD_1988\",VDATUM[\"NAVD\"],UNIT[\"Meter\",1.0]]";
        assertEquals(100, grid(1e6, 2e5, 10, metersUp, ReadOptions.NONE).facts().maxMeters());
        assertEquals(
                30.48, grid(5e5, 5e6, 10, ARC_INFO, ReadOptions.NONE).facts().maxMeters(), 1e-3);
        assertEquals(
                3.048,
                grid(0, 0, 10, "", ReadOptions.NONE.withUnit("xy", "ft"))
                        .facts()
                        .cellWidthMeters(),
                1e-9);
    }

    @Test
    void aGivenSystemReplacesTheFilesOwnOnlyWhenTiedToIt() throws IOException {
        Crs utm = Crs.named("EPSG:26910");
        assertEquals(
                "EPSG:26910",
                grid(5e5, 5e6, 10, "", ReadOptions.NONE.withCrs(utm, false))
                        .facts()
                        .crs());
        assertEquals(
                "British_National_Grid",
                grid(5e5, 5e5, 10, BRITAIN, ReadOptions.NONE.withCrs(utm, false))
                        .facts()
                        .crs());
        assertEquals(
                "EPSG:26910",
                grid(5e5, 5e5, 10, BRITAIN, ReadOptions.NONE.withCrs(utm, true))
                        .facts()
                        .crs());
        assertNoted(
                grid(-122, 45, 0.001, "", ReadOptions.NONE.withCrs(utm, false))
                        .notes()
                        .routine(),
                "look like degrees");
    }

    @Test
    void aPointWithNoPlaceBecomesNaN() {
        CoordinateSystem map = Georeferencing.mapAround(Crs.named("EPSG:26910"), new Extent(5e5, 5e6, 6e5, 51e5));
        double[] x = {-122, 500_000, Double.NaN};
        Georeferencing.toMap(Crs.LON_LAT, x, new double[] {45, 45, 45}, 3, map);
        assertEquals(List.of(false, true, true), List.of(Double.isNaN(x[0]), Double.isNaN(x[1]), Double.isNaN(x[2])));
    }

    @Test
    void aDamagedPrjIsReadOrRefusedButNeverCrashes() throws IOException {
        assertRefused(() -> grid(0, 0, 9, LONG_ISLAND.substring(0, 200), ReadOptions.NONE), "land.prj", "--crs");
        assertRefused(() -> grid(0, 0, 9, "A[".repeat(100_000), ReadOptions.NONE), "land.prj");
        Random random = new Random(4);
        int trials = Integer.getInteger("flywood.trials", 200);
        int refused = 0;
        for (int trial = 0; trial < trials; trial++) {
            String prj = Damage.to(List.of(LONG_ISLAND, BRITAIN, ARC_INFO).get(trial % 3), random);
            try {
                assertEquals(
                        2, grid(5e5, 2e5, 10, prj, ReadOptions.NONE).heightmap().rows());
            } catch (BadFileException e) {
                refused++;
            }
        }
        assertTrue(refused > trials / 20 && refused < trials * 0.9, "refused " + refused);
    }
}
