package flywood;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import flywood.internal.io.trees.TreeLists;
import flywood.inventory.Census;
import flywood.io.ReadOptions;
import flywood.io.UnclearListException;
import flywood.io.UnclearListException.Question;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A list is read right, or it stops with a question whose suggested answer is right. */
class ReadRightOrAskTest extends Lists {
    private Question question(Path... files) {
        return assertThrows(UnclearListException.class, () -> open(files)).question();
    }

    private Scene advised(Path... files) {
        return open(question(files).suggested(), files);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            girth-in-metres.geojson  | 3   | 3   | 17     | 49.97
            unit-in-the-cell.geojson | 3   | 3   | 17     | NaN
            units-row.csv            | 4   | 4   | 21.65  | 35.45
            height-classes.csv       | 5   | 5   | 12.9   | 32.15
            millimetres.csv          | 30  | 30  | NaN    | 8
            fvs-metric.csv           | 3   | 3   | 16     | 20
            windows-1252.csv         | 3   | 3   | 26.67  | 36
            french.csv               | 3   | 3   | 9      | NaN
            german.csv               | 3   | 3   | 17     | 50
            planting-years.csv       | 300 | 300 | 19.94  | 35.31
            good-fair-poor.csv       | 10  | 10  | 20     | 30
            down-wood.svs            | 2   | 3   | 24.384 | 30.48
            """)
    void theseNeedNoOption(String name, int count, int drawn, double meters, double dbhCm) throws IOException {
        Scene scene = open(sample(name));
        Census census = scene.census();
        assertEquals(
                List.of(count, drawn), List.of(census.count(), scene.world().treeCount()));
        assertEquals(meters, census.meanHeightMeters().orElse(Double.NaN), 0.01);
        assertEquals(dbhCm, 100 * census.meanDbhMeters().orElse(Double.NaN), 0.01);
        assertEquals(count, Census.of(scene.world()).count());
    }

    @Test
    void crownsAreFoundUnderCutAndReorderedHeadings() throws IOException {
        assertEquals(List.of("12,6", "4,21"), saved(open(sample("cut-headings.csv")), "crown_width_m", "crown_base_m"));
        assertEquals(List.of("10", "14", "4"), saved(open(sample("girth-in-metres.geojson")), "crown_width_m"));
        assertEquals(List.of("1.5", "11", "14", "5", "8"), saved(open(sample("height-classes.csv")), "crown_width_m"));
    }

    @Test
    void theAdviceForFeetConvertsEveryColumn() throws IOException {
        Path list = sample("feet-throughout.csv");
        assertRefused(
                () -> open(list),
                "Tree_Height",
                "give --units height=ft --units dbh=in --units crown_width=ft --units crown_base=ft (");
        assertEquals(
                List.of("30.48,76.2,13.72,6.1", "33.53,91.4,13.72,9.14", "9.14,30.5,9.75,3.66"),
                saved(advised(list), "height_m", "dbh_cm", "crown_width_m", "crown_base_m"));
    }

    @Test
    void theUnitedStatesAreAskedAboutInchesAndOtherCountriesAreNot() throws IOException {
        Path list = sample("inches.geojson");
        assertRefused(() -> open(list), "DBH", "--units dbh=in");
        assertEquals(0.4064, advised(list).census().meanDbhMeters().orElseThrow(), 1e-6);
        assertEquals(
                0.16,
                open(ReadOptions.NONE.withUnit("dbh", "cm"), list)
                        .census()
                        .meanDbhMeters()
                        .orElseThrow(),
                1e-6);
        for (String place : List.of("-79.38,43.65", "-123.1,49.26", "-73.57,45.5", "-99.1,19.4", "13.4,52.5")) {
            Scene scene = open(file("a.csv", "lon,lat,dbh\n" + place + ",16\n"));
            assertEquals(0.16, scene.census().meanDbhMeters().orElseThrow(), 1e-6, place);
        }
        for (String place : List.of("-122.33,47.6", "-87.63,41.88", "-71.06,42.36", "-80.2,25.77", "-149.9,61.2")) {
            assertRefused(() -> open(file("a.csv", "lon,lat,dbh\n" + place + ",16\n")), "--units dbh=in");
        }
    }

    /** The factors take metres to each column's unit. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dbh           | 1000    | 1       | 1       | 1
            dbh           | 1       | 1       | 1       | 1
            dbh           | 39.3701 | 3.28084 | 3.28084 | 3.28084
            dbh           | 39.3701 | 3.28084 | 3.28084 | 1
            dbh           | 1000    | 10      | 10      | 1
            dbh           | 100     | 10      | 10      | 1
            dbh           | 100     | 100     | 100     | 1
            dbh           | 100     | 1       | 100     | 1
            circumference | 3.14159 | 1       | 1       | 1
            circumference | 3141.59 | 1       | 1       | 1
            circumference | 123.685 | 3.28084 | 3.28084 | 3.28084
            """)
    void followingTheAdviceGivesTheWholeStandBack(String trunk, double thick, double tall, double wide, double far)
            throws IOException {
        Random random = new Random(5);
        StringBuilder metric = new StringBuilder("x,y,dbh,height,crown_width,crown_base\n");
        StringBuilder other = new StringBuilder("x,y," + trunk + ",height,crown_width,crown_base\n");
        for (int i = 0; i < 100; i++) {
            double x = 5 * (i % 10);
            double y = 5 * (i / 10);
            double height = random.nextInt(12, 28);
            double dbh = height * random.nextInt(11, 18) / 1000;
            String row = "%f,%f,%f,%f,%f,%f\n";
            metric.append(String.format(Locale.ROOT, row, x, y, 100 * dbh, height, height / 4, height / 2));
            other.append(String.format(
                    Locale.ROOT,
                    row,
                    far * x,
                    far * y,
                    thick * dbh,
                    tall * height,
                    wide * height / 4,
                    wide * height / 2));
        }
        String[] sizes = {"x", "y", "height_m", "dbh_cm", "crown_width_m", "crown_base_m"};
        assertEquals(
                saved(open(file("a.csv", metric.toString())), sizes),
                saved(advised(file("b.csv", other.toString())), sizes));
    }

    @Test
    void aHeadingThatStatesAnImpossibleUnitIsQuestioned() throws IOException {
        StringBuilder text = new StringBuilder("x,y,dbh_cm,height_m\n");
        for (int i = 0; i < 40; i++) {
            text.append(5 * (i % 7) + "," + 5 * (i / 7) + ",350,20\n");
        }
        assertEquals(
                0.35,
                advised(file("a.csv", text.toString())).census().meanDbhMeters().orElseThrow(),
                1e-6);
        Scene few = open(file("b.csv", "x,y,dbh_cm,height_m\n1,2,350,20\n"));
        assertNoted(few.warnings(), "hardly a real stand", "dbh_cm");
    }

    @Test
    void elevationsAreNotTakenForHeights() throws IOException {
        Path land = sample("z-is-elevation.asc");
        Path list = sample("z-is-elevation.csv");
        assertRefused(() -> open(land, list), "\"Z\"", "--column top_elevation=Z");
        assertEquals(
                53.925 - 35.375, advised(land, list).census().meanHeightMeters().orElseThrow(), 1e-3);
        Scene overruled = open(ReadOptions.NONE.withColumn("height", "Z"), land, list);
        assertEquals(53.925, overruled.census().meanHeightMeters().orElseThrow(), 1e-3);
        Path feet = file("a.csv", "x,y,z\n481260,3812990,35.1\n481280,3812985,35.8\n");
        assertRefused(() -> open(land, feet), "elevation of the ground", "--column z=none");
        Path low = file("b.csv", "x,y,z\n481260,3812990,12\n481280,3812985,41\n");
        assertEquals(26.5, open(land, low).census().meanHeightMeters().orElseThrow(), 1e-6);
        Path german = file("c.csv", "x,y,Hoehe\n1,1,840\n9,1,842\n1,9,845\n");
        assertRefused(() -> open(german), "elevation", "--column height=none");
    }

    @Test
    void aColumnThatLooksLikeASizeIsAskedAbout() throws IOException {
        Path hinted = file("a.csv", "x,y,dbh,Hgt (laser)\n1,2,30,21.5\n");
        assertRefused(() -> open(hinted), "Hgt (laser)", "--column height=Hgt_laser ");
        assertEquals(21.5, advised(hinted).census().meanHeightMeters().orElseThrow(), 1e-6);
        assertRefused(() -> open(file("e.csv", "x,y,h,crown\n1,2,20,8\n")), "--column crown_width=crown");
        Path foreign = file("b.csv", "no,x,y,uchder\n1,1,2,14\n2,5,6,17\n");
        assertEquals(15.5, advised(foreign).census().meanHeightMeters().orElseThrow(), 1e-6);
        assertNoted(open(ReadOptions.NONE.withColumn("height", "none"), foreign).warnings(), "20 m tall");
        assertNoted(
                open(file("c.csv", "x,y,age,elevation\n1,2,14,300\n5,6,17,310\n"))
                        .warnings(),
                "20 m tall");
        assertRefused(() -> open(file("d.csv", "x,y,h,main_species_abbr\n1,2,9,Xy\n")), "--column species=");
    }

    @Test
    void aQuestionHasWhatADialogNeeds() throws IOException {
        Question question = question(sample("feet-throughout.csv"));
        assertFalse(question.problem().contains("--"), question.problem());
        assertEquals("DBH", question.headings().get(3));
        assertEquals(
                List.of("36", "30", "12"),
                question.rows().stream().map(row -> row.get(3)).toList());
        assertEquals("Longitude", question.columns().get("x"));
        assertEquals("m", question.units().get("height"));
        assertEquals(
                Map.of("height", "ft", "dbh", "in", "crown_width", "ft", "crown_base", "ft"),
                question.suggested().units());
        assertEquals(
                List.of("a", "b", "c"),
                question(file("a.csv", "a,b,c\n1,2,3\n")).headings());
    }

    @Test
    void aListThatRaisesNoQuestionIsDescribedInTheUnitsThatItWasReadIn() throws IOException {
        Question plain = TreeLists.describe(sample("millimetres.csv"), ReadOptions.NONE);
        assertEquals(List.of("", "mm"), List.of(plain.problem(), plain.units().get("dbh")));
        assertEquals(9, plain.headings().size());
        assertEquals(
                "Crown_Width_EW",
                question(sample("feet-throughout.csv")).columns().get("crown_width 2"));
    }

    @Test
    void aFewWildDiametersDoNotSpoilTheAdvice() throws IOException {
        StringBuilder text = new StringBuilder("X;Y;DBH;H\n");
        for (int i = 0; i < 36; i++) {
            text.append(4 * (i % 6) + ";" + 4 * (i / 6) + ";" + (i < 2 ? 6.84 : 0.3) + ";25\n");
        }
        Path list = file("a.csv", text.toString());
        assertEquals(Map.of("dbh", "m"), question(list).suggested().units());
        assertNoted(advised(list).warnings(), "too thick", "2 (the first on line 2)");
    }

    @Test
    void unnamedNumbersAreOfferedAsWhatTheyLookLike() throws IOException {
        Path list = file("a.csv", "x,y,k,marks\n0,0,2,32.9\n9,0,9,53.5\n0,9,13,68\n9,9,15,17\n5,5,23,132\n");
        assertEquals(Map.of("dbh", "marks"), question(list).suggested().columns());
    }

    @Test
    void amongSeveralListsTheAdviceNamesItsFile() throws IOException {
        Path metric = file("a.csv", "x,y,dbh,h\n1,2,35,20\n");
        Path other = file("my plot's.csv", "x,y,dbh,h\n5,6,350,20\n");
        assertRefused(() -> open(metric, other), "--units 'my plot'\\''s.csv':dbh=mm ");
    }

    @Test
    void aStrayIsNamedAndAddsNothingToTheArea() throws IOException {
        Scene scene = open(sample("one-typo.csv"));
        assertNoted(scene.warnings(), "far from the rest", "line 302");
        assertEquals(317.5, scene.census().stand().treesPerHectare(), 0.1);
        assertEquals(301, saved(scene).size());
    }

    @Test
    void aTypoOnASmallPlotDoesNotChangeItsArea() throws IOException {
        StringBuilder text = new StringBuilder("x,y,h\n153,10,9\n");
        for (int i = 0; i < 16; i++) {
            text.append(10 * (i % 4) + "," + 10 * (i / 4) + ",9\n");
        }
        Scene scene = open(file("a.csv", text.toString()));
        assertNoted(scene.warnings(), "far from the rest", "line 2");
        assertEquals(0.09, scene.census().hectares().orElseThrow(), 1e-6);
        assertEquals(17, scene.world().treeCount());
    }

    @Test
    void aRemarkThatATreeIsDeadIsAskedAbout() throws IOException {
        Path list = file("a.csv", "x,y,h,remark\n1,1,9,\n5,5,9,Dead\n9,1,9,dead top\n");
        assertEquals(1, advised(list).census().dead());
        assertEquals(
                0,
                open(ReadOptions.NONE.withColumn("condition", "none"), list)
                        .census()
                        .dead());
    }

    @Test
    void aYesUnderAHeadingAboutDeadWoodIsAskedAbout() throws IOException {
        Path list = file("a.csv", "x,y,h,Deadwood\n1,1,9,\n5,5,9,yes\n9,1,9,no\n");
        assertEquals(1, advised(list).census().dead());
        assertEquals(
                0,
                open(ReadOptions.NONE.withColumn("status", "none"), list)
                        .census()
                        .dead());
    }

    @Test
    void aSmallPlotFarFromALargeOneIsNoStray() throws IOException {
        StringBuilder text = new StringBuilder("x,y,h\n");
        for (int i = 0; i < 2012; i++) {
            text.append((i < 2000 ? 0 : 30_100) + 4 * (i % 40) + "," + 4 * (i / 40) + ",9\n");
        }
        Scene scene = open(file("a.csv", text.toString()));
        assertEquals(2012, scene.world().treeCount());
        assertEquals(List.of(), scene.warnings());
    }
}
