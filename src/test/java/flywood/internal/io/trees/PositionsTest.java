package flywood.internal.io.trees;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.Georeferencing;
import flywood.io.Crs;
import flywood.io.Extent;
import flywood.io.ReadOptions;
import flywood.world.CoordinateSystem;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class PositionsTest extends Reading {
    /** Around where the central meridian of UTM zone 10, 123 degrees west, crosses 45 degrees north. */
    private static final Extent LAND = new Extent(499_000, 4_982_000, 501_000, 4_984_000);

    private static final double NORTHING = 4_982_950.4;
    private static final CoordinateSystem UTM = Georeferencing.mapAround(Crs.named("EPSG:26910"), LAND);

    private TreeList on(CoordinateSystem map, String text) {
        TreeList list = unlocated(ReadOptions.NONE, file("trees.csv", text)).get(0);
        list.locate(map, Optional.of(LAND));
        return list;
    }

    @Test
    void thePairThatFallsOnTheTerrainWins() {
        TreeList list = on(UTM, "X,Y,UTM_X,UTM_Y\n3,4,500003,4983004\n");
        assertEquals(List.of(500_003.0, 4_983_004.0), List.of(list.x(0), list.y(0)));
        assertNoted(list.notes().routine(), "UTM_X", "UTM_Y");
        assertEquals(
                500_007,
                on(UTM, "easting,northing,adjEasting,adjNorthing\n500000,4983000,500007,4983000\n")
                        .x(0));
    }

    @Test
    void longitudeAndLatitudeAreProjected() {
        for (String headings : List.of("lon,lat", "decimalLongitude,decimalLatitude", "x,y")) {
            TreeList list = on(UTM, headings + "\n-123,45\n");
            assertEquals(500_000, list.x(0), 0.05, headings);
            assertEquals(NORTHING, list.y(0), 0.05, headings);
        }
    }

    @Test
    void treesThatMissTheTerrainAreRefusedWithARemedy() {
        assertRefused(() -> on(UTM, "x,y\n4983000,500000\n"), "no tree is on the terrain", "other way round");
        assertRefused(() -> on(UTM, "x,y\n300,400\n"), "x 300", "499000", "plot's own");
        assertRefused(() -> on(UTM, "x,y\n300000,400000\n"), "--crs trees.csv:");
        assertRefused(() -> on(CoordinateSystem.UNKNOWN, "lon,lat\n-123,45\n"), "trees.csv: longitude", "--crs");
    }

    @Test
    void positionsOfPlotsAreNotTakenForThoseOfTrees() {
        assertRefused(() -> read("plotID,easting,northing\n" + "A,500000,4983000\n".repeat(9)), "positions of plots");
    }

    @Test
    void fiaTreesStandAroundTheirSubplots() {
        TreeList list = read("SPCD,SUBP,DIST,AZIMUTH\n202,1,10,90\n202,2,10,180\n202,3,0,0\n");
        assertEquals(List.of(3.048, 0.0, 31.676), each(list, row -> mm(list.x(row))));
        assertEquals(List.of(0.0, 33.528, -18.288), each(list, row -> mm(list.y(row))));
        TreeList joined = on(UTM, "SPCD,LON,LAT,DIST,AZIMUTH\n202,-123,45,10,90\n202,-123,45,10,270\n");
        assertEquals(6.096, joined.x(0) - joined.x(1), 1e-3);
    }

    @Test
    void plotsWithTheirOwnOriginsAreNotPiled() {
        TreeList list = read("plot,x,y\nA,1,1\nA,19,19\nB,1,2\nB,19,18\n");
        assertTrue(list.x(2) > list.x(1));
        assertNoted(list.notes().warnings(), "side by side");
        assertEquals(21, read("plot,x,y\nA,1,1\nA,19,19\nB,21,2\nB,39,18\n").x(2));
    }

    @Test
    void withoutATerrainDegreesWinOverFeet() {
        for (String text : List.of(
                "latitude,longitude,x_sp,y_sp\n40.7,-73.9,1000000,200000\n40.701,-73.9,1000000,200364\n",
                "geo_point_2d;h\n40.7000, -73.9000;9\n40.7010, -73.9000;9\n")) {
            TreeList list = read(text);
            assertEquals(111, list.y(1) - list.y(0), 0.1, text);
        }
        assertEquals(
                500_000,
                read("lat,lon,x,y\n45,-123,500000,4982950\n45.001,-123,500000,4983061\n")
                        .x(0));
        assertRefused(() -> read("lon,lat\n500000,4982950\n"), "not longitudes", "--crs");
    }

    @Test
    void anUnknownPositionWrittenAsZeroIsLeftOut() {
        StringBuilder text = new StringBuilder("x,y\n0,0\n");
        for (int i = 0; i < 10; i++) {
            text.append(13.4 + i / 1e3).append(",52.5\n");
        }
        TreeList list = read(text.toString());
        assertEquals(Double.NaN, list.x(0));
        assertEquals(67.9, list.x(2) - list.x(1), 0.1);
    }
}
