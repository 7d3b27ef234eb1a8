package flywood.io;

import static flywood.io.Refusals.assertNoted;
import static flywood.io.Refusals.assertRefused;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TreeTableTest {
    private static final String LIST = "x,y,height_m,species\n1200.5,20,30.25,oak\n-4,5.5,6,pine\n";

    @TempDir
    Path folder;

    private TreeList read(String text) throws IOException {
        return TreeTable.read(Files.writeString(folder.resolve("trees.csv"), text));
    }

    private static List<Double> column(TreeList list, Column column) {
        return IntStream.range(0, list.size())
                .mapToObj(row -> list.get(column, row))
                .toList();
    }

    private static void assertSameTrees(TreeList list, String form) {
        assertEquals(List.of(1200.5, -4.0), column(list, Column.X), form);
        assertEquals(List.of(20.0, 5.5), column(list, Column.Y), form);
        assertEquals(List.of(30.25, 6.0), column(list, Column.HEIGHT), form);
        assertEquals(List.of("oak", "pine"), list.species(), form);
    }

    @Test
    void theWayAListIsSavedDoesNotMatter() throws IOException {
        for (String form : List.of(
                LIST,
                LIST.strip(),
                LIST.toUpperCase(Locale.ROOT),
                "\uFEFF" + LIST.replace("\n", "\r\n"),
                LIST.replace('\n', '\r'),
                LIST.replace(',', '\t'),
                LIST.replace(",", " , "),
                LIST.replace(",", "  \t "),
                "# " + LIST.replace(',', ' '),
                LIST.replace(',', ';').replace('.', ','),
                LIST.replace("\n", ",,\n,,,\n\n"),
                LIST.replaceAll("[^,\n]+", "\"$0\""),
                LIST.replaceAll("(-?\\d+)\\.(\\d+)", "\"$1,$2\""),
                LIST.replace("1200.5", "\"1,200.5\""),
                LIST.replace(',', ';').replace('.', ',').replace("1200", "1.200"),
                LIST.replace("height_m", "Height (m)"),
                LIST.replace("oak\n", "oak\n# second plot\nx,y,height_m,species\n"),
                "sep=,\nPlot 7: x y and height of all trees\n\n" + LIST)) {
            assertSameTrees(read(form), form);
        }
        assertSameTrees(TreeTable.read(Files.writeString(folder.resolve("wide.txt"), LIST, UTF_16)), "UTF-16");
    }

    @Test
    void anyColumnsInAnyOrderComeBackExactly() throws IOException {
        Random random = new Random(1);
        List<Column> columns =
                new ArrayList<>(List.of(Column.X, Column.Y, Column.HEIGHT, Column.ROTATION, Column.CROWN_WIDTH));
        for (int trial = 0; trial < 40; trial++) {
            Collections.shuffle(columns, random);
            String separator = List.of(",", ";", "\t", " ").get(trial % 4);
            char mark = trial % 4 > 0 && random.nextBoolean() ? ',' : '.';
            double[][] rows = new double[random.nextInt(1, 1_500)][columns.size()];
            StringBuilder text = new StringBuilder("tag");
            columns.forEach(column -> text.append(separator).append(column.usualHeading()));
            for (double[] row : rows) {
                text.append("\n#7");
                for (int i = 0; i < row.length; i++) {
                    row[i] = random.nextInt(20_000) / 100.0;
                    text.append(separator).append(Double.toString(row[i]).replace('.', mark));
                }
            }
            TreeList list = read(text.toString());
            assertEquals(rows.length, list.size());
            for (int row = 0; row < rows.length; row++) {
                for (int i = 0; i < columns.size(); i++) {
                    assertEquals(rows[row][i], list.get(columns.get(i), row));
                }
            }
        }
    }

    @Test
    void aUnitInTheHeadingIsHonouredAndAnAssumedOneIsNoted() throws IOException {
        TreeList list = read("Easting,Northing,Height (ft),dbh,crown_base_cm,age\n1,2,100,45,250,80\n");
        assertEquals(30.48, list.get(Column.HEIGHT, 0), 1e-9);
        assertEquals(0.45, list.get(Column.DBH, 0), 1e-9);
        assertEquals(2.5, list.get(Column.CROWN_BASE, 0), 1e-9);
        assertNoted(list.notes(), "\"dbh\" as dbh_cm");
        assertNoted(list.notes(), "not used", "age");
    }

    @Test
    void missingValuesAreMissingAndRowsWithNoPositionAreCounted() throws IOException {
        TreeList list = read("x,y,height_m,dbh_cm\n1,2,NA,30\n3,4,10,NULL\n,5,10,30\n6,7,20\n");
        assertEquals(List.of(Double.NaN, 10.0, 20.0), column(list, Column.HEIGHT));
        assertEquals(1, list.summary(Column.DBH).getCount());
        assertEquals(5, list.line(2));
        assertNoted(list.notes(), "no position: 1 (on line 4)");
        assertNoted(list.notes(), "end early", "line 5");
        assertNoted(read(LIST + "#1,2,3,oak\n").notes(), "comments", "line 4");
    }

    @Test
    void whatCouldBeMisreadIsRefused() {
        assertRefused(() -> read(LIST + "#DIV/0!,2,3,oak\n"), "line 4", "not a number");
        assertRefused(() -> read("x;y;height\n1.200;3;4\n"), "line 2", "1.200", "thousands");
        assertRefused(() -> read("x\ty\theight\n1,200\t3\t4\n"), "trees.csv, line 2", "1,200", "thousands");
        assertRefused(() -> read("x;y;height\n1,5;3;4\n2.5;3;4\n"), "line 3", "2.5", "decimal comma");
        assertRefused(() -> read("x,y,height\n1,5,2,5,12\n"), "line 2", "5 values under 3 headings");
        assertRefused(() -> read("x y dbh height\n1 2 12\n"), "line 2", "3 values under 4 headings");
        assertRefused(() -> read("x,y,height,dbh\n1,2,20,350\n"), "dbh_mm");
        assertRefused(() -> read("x,y,height,X\n1,2,3,4\n"), "line 1", "two columns");
    }

    @Test
    void faultsAreNamed() {
        assertRefused(() -> read(LIST.replace("30.25", "tall")), "trees.csv, line 2", "height_m", "tall");
        assertRefused(() -> read(LIST.replace(",6,", ",-9999,")), "line 3", "-9999", "0 to 200");
        assertRefused(() -> read(LIST.replace("oak", "\"oak")), "line 2", "quotation mark");
        assertRefused(() -> read("species,dbh\noak,30\n"), "column headed x");
        assertRefused(() -> read("1,2,3\n"), "row of headings");
        assertRefused(() -> read(""), "row of headings");
        assertRefused(() -> read("x,y,height\nNA,NA,3\n"), "no row has");
        assertRefused(() -> read(LIST + "9".repeat(3_000_000)), "trees.csv", "too long");
    }

    @Test
    void aCutOrDamagedListIsReadOrRefusedButNeverCrashes() throws IOException {
        Random random = new Random(2);
        int refused = 0;
        for (int trial = 0; trial < 600; trial++) {
            try {
                TreeList list = read(trial < LIST.length() ? LIST.substring(0, trial) : Damage.to(LIST, random));
                assertTrue(column(list, Column.X).stream().allMatch(Double::isFinite));
            } catch (BadFileException e) {
                refused++;
            }
        }
        assertTrue(refused > 60 && refused < 540, "refused " + refused);
    }
}
