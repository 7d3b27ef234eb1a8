package flywood.internal.io.terrain;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.Fixtures;
import flywood.internal.io.Georeferencing;
import flywood.io.Crs;
import flywood.world.CoordinateSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The positions in these tables are from PROJ 9.1. */
class AgainstProjTest {
    private static List<String[]> rows(String table) throws IOException {
        return Files.readAllLines(Fixtures.file("terrain/" + table)).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .toList();
    }

    private static double[] moved(Crs from, Crs to, String x, String y) {
        double[] xs = {Double.parseDouble(x)};
        double[] ys = {Double.parseDouble(y)};
        Georeferencing.toMap(from, xs, ys, 1, new CoordinateSystem("", to.definition(), 0, 0, 1, 1, 1));
        return new double[] {xs[0], ys[0]};
    }

    /** Both ways. The row's second to fifth cells are longitude, latitude, x and y. */
    private static void assertPlaced(Crs crs, String[] row) {
        double[] there = moved(Crs.LON_LAT, crs, row[1], row[2]);
        double offBy = Math.hypot(there[0] - Double.parseDouble(row[3]), there[1] - Double.parseDouble(row[4]));
        assertEquals(0, offBy * crs.metersPerUnit(), 10, row[0]);
        double[] back = moved(crs, Crs.LON_LAT, row[3], row[4]);
        double east = (back[0] - Double.parseDouble(row[1])) * Math.cos(Math.toRadians(back[1]));
        assertEquals(0, 111_000 * Math.hypot(east, back[1] - Double.parseDouble(row[2])), 10, row[0]);
    }

    @Test
    void eachCodeIsWithinTenMetresOrIsRefusedByName() throws IOException {
        List<String> refused = new ArrayList<>();
        for (String[] row : rows("proj-points.tsv")) {
            try {
                assertPlaced(Crs.named("EPSG:" + row[0]), row);
            } catch (IllegalArgumentException e) {
                assertTrue(e.getMessage().contains("EPSG:" + row[0]), e.getMessage());
                refused.add(row[0]);
            }
        }
        // These are newer than proj4j's copy of the register, or compound.
        assertEquals(List.of("9377", "8353", "5972"), refused);
    }

    /** It has regional datums, prime meridians, turned axes and odd units, as codes, well-known text and parameters. */
    @Test
    void spelledOutSystemsAreWithinTenMetres() throws IOException {
        for (String[] row : rows("proj-texts.tsv")) {
            assertPlaced(Prj.parse(row[0]).orElseThrow().crs(), row);
        }
    }

    @Test
    void whatWouldBeMisplacedIsRefused() {
        for (String system : List.of(
                "EPSG:4807",
                "+proj=eqdc +lat_1=33 +lat_2=45 +datum=WGS84",
                "+proj=sinu +datum=WGS84",
                "+proj=eqc +lat_ts=60 +datum=WGS84",
                "+proj=utm +zone=3 +datum=WGS84 +units=ind-yd",
                "+proj=utm +zone=3 +datum=WGS84 +pm=copenhagen",
                "+proj=utm +zone=3 +datum=WGS84 +axis=up")) {
            assertThrows(IllegalArgumentException.class, () -> Crs.named(system), system);
        }
        String grads = "GEOGCS[\"NTF\",DATUM[\"D_NTF\"],PRIMEM[\"Paris\",2.337],UNIT[\"Grad\",0.0157079632679489]]";
        assertFalse(Prj.parse(grads).orElseThrow().crs().isKnown());
    }
}
