package flywood;

import static flywood.internal.io.Refusals.assertNoted;
import static org.junit.jupiter.api.Assertions.assertEquals;

import flywood.world.Tree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a list said comes back when it is saved. */
class NothingLostTest extends Lists {
    private static final String LAND = "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 50\n0 0\n0 0\n";
    private static final String[] COLUMNS = {"tag", "x", "y", "species", "height_m", "dbh_cm", "status", "census"};

    @Test
    void everyRowGoesOutThroughAForestFileAndAgain() throws IOException {
        Path land = file("land.asc", LAND);
        Scene scene = open(land, file("a.csv", """
                tag,x,y,species,height_m,dbh_cm,status,census
                1,10,10,oak,20,30,alive,1
                2,20,10,oak,,12.5,gone,1
                3,900,10,ash,18,25,alive,1
                4,,,elm,7,9,alive,2
                5,30,30,oak,21,31,alive,
                6,40,40,oak,25,50,cut,2
                """));
        List<String> rows = List.of(
                "1,10,10,oak,20,30,live,1",
                "2,20,10,oak,,12.5,gone,1",
                "3,900,10,ash,18,25,live,1",
                "4,,,elm,7,9,live,2",
                "5,30,30,oak,21,31,live,",
                "6,40,40,oak,25,50,stump,2");
        assertEquals(rows, saved(scene, COLUMNS));

        Path forest = folder.resolve("a.forest");
        Flywood.save(scene, forest);
        Scene reopened = Flywood.open(forest);
        assertEquals(scene.warnings(), reopened.warnings());
        assertEquals(4, reopened.warnings().size(), reopened.warnings()::toString);
        assertEquals(rows, saved(reopened, COLUMNS));

        Path list = Files.move(folder.resolve("saved.csv"), folder.resolve("b.csv"));
        assertEquals(rows, saved(open(land, list), COLUMNS));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "down-wood.svs",
                "french.csv",
                "height-classes.csv",
                "girth-in-metres.geojson",
                "fvs-metric.csv",
                "dead-in-later-census.csv"
            })
    void aSavedListOpensAsTheSameTrees(String name) throws IOException {
        String[] own = {"species", "height_m", "dbh_cm", "crown_width_m", "crown_base_m", "status", "rotation_deg"};
        Scene scene = open(sample(name));
        List<String> rows = saved(scene, own);
        Scene again = open(Files.move(folder.resolve("saved.csv"), folder.resolve("first.csv")));
        assertEquals(rows, saved(again, own));
        assertEquals(scene.census().count(), again.census().count());
        assertEquals(scene.world().heightmap().east(), again.world().heightmap().east(), 0.01);
    }

    @Test
    void degreesComeBackToTheLastDigit() throws IOException {
        assertEquals(List.of("3.2900", "3.2902", "3.2904"), saved(open(sample("french.csv")), "longitude"));
    }

    @Test
    void aLossIsTheFirstWarning() throws IOException {
        Scene scene = open(file("a.csv", "x,y,status\n1,1,Q7\n,,Q7\n"));
        assertEquals(3, scene.warnings().size());
        assertNoted(scene.warnings().subList(0, 1), "no position");
    }

    @Test
    void aTreeWithNoValueInAnyYearOfAWideListGoesOut() throws IOException {
        Scene scene = open(file("a.csv", "tag,x,y,dbh_2010,dbh_2015\n1,1,1,20,22\n2,5,5,,\n"));
        assertEquals(List.of("1,2010", "1,2015", "2,"), saved(scene, "tag", "census"));
    }

    @Test
    void textThatNoNumberStandsForIsKept() throws IOException {
        StringBuilder text = new StringBuilder("tag,x,y,height,lon,lat\n0,0,0,11-15 m,,\n1,1,9,2019,,\n2,2,9,tall,,\n");
        for (int i = 3; i < 400; i++) {
            text.append("x," + i + ",3,20,,\n");
        }
        assertEquals(
                List.of("0,11-15 m", "1,2019", "2,tall"),
                saved(open(file("a.csv", text.toString())), "tag", "height").subList(0, 3));
    }

    @Test
    void plotsThatAreMovedApartKeepTheirOwnPositions() throws IOException {
        Scene scene = open(file("a.csv", "plot,x,y\nA,1,1\nA,19,19\nB,1,2\nB,19,18\n"));
        assertEquals(List.of("A,1,1", "A,19,19", "B,1,2", "B,19,18"), saved(scene, "plot", "x_original", "y_original"));
    }

    @Test
    void signedNumbersStayNumbers() throws IOException {
        assertEquals(
                List.of("-0.5,-12", "-1.25,-1e-3", "0.7,+3"),
                saved(open(sample("signed-numbers.csv")), "growth", "slope"));
    }

    @Test
    void aStemThatDiedKeepsItsLastSize() throws IOException {
        Scene scene = open(sample("dead-in-later-census.csv"));
        List<Tree> alive = InventoryTest.trees(scene.world());
        scene.world().showYear(1);
        List<Tree> later = InventoryTest.trees(scene.world());
        assertEquals(
                List.of(15, 470, 950),
                later.stream().map(tree -> Math.round(1000 * tree.dbhMeters())).toList());
        assertEquals(alive.get(0).heightMeters(), later.get(0).heightMeters());
        assertEquals(alive.get(2).heightMeters(), later.get(2).heightMeters());
        assertEquals("height dbh crown", scene.world().columnsOf(later.get(2)).get("estimated"));
    }

    @Test
    void stemsOfOneTreeAreFollowedByTheirTagsThroughSeveralCensuses() throws IOException {
        Scene scene = open(file("a.csv", """
                year,tag,x,y,dbh_cm,height_m,status
                2020,a,1,1,0,,dead
                2020,b,1,1,,3,dead
                2015,a,1,1,NA,,dead
                2015,b,1,1,41,22,alive
                2010,a,1,1,12,9,alive
                2010,b,1,1,40,21,alive
                """));
        assertEquals(
                List.of("2010,a,12,9", "2010,b,40,21", "2015,a,12,9", "2015,b,41,22", "2020,a,12,9", "2020,b,41,3"),
                saved(scene, "census", "tag", "dbh_cm", "height_m"));
    }
}
