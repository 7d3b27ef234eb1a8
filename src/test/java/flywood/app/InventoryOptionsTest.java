package flywood.app;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InventoryOptionsTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        Files.writeString(folder.resolve("a.csv"), "x,y,h,sp,year\n0,0,2,S1,2010\n0,0,3,S1,2015\n5,5,1,S1,2015\n");
        Files.writeString(folder.resolve("codes.csv"), "S1,shrub\n");
    }

    /** Returns what it prints, on either stream. */
    private String run(int status, String words) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        String[] arguments = Arrays.stream(words.split(" ", -1))
                .map(word -> word.endsWith(".csv") ? folder.resolve(word).toString() : word)
                .toArray(String[]::new);
        assertEquals(status, Main.run(new PrintWriter(out), new PrintWriter(err, true), arguments), err::toString);
        return (status == 0 ? out : err).toString();
    }

    @Test
    void infoTakesAYearASpeciesTableAndAnArea() throws IOException {
        JsonNode report = new ObjectMapper()
                .readTree(run(0, "info a.csv --year 2015 --species codes.csv --plot-area 0.5 --json"));
        assertEquals("2015", report.at("/trees/year").asText());
        assertEquals(4, report.at("/trees/stand/treesPerHectare").asDouble());
        assertEquals("shrub", report.at("/trees/bySpecies/S1/drawnAs").asText());
        assertEquals(1, report.at("/years/0/count").asInt());
        assertTrue(run(2, "info a.csv --year 1999 --species codes.csv").contains("2010, 2015"));
        assertTrue(run(2, "info a.csv --plot-area 0").contains("above 0"));
    }

    @Test
    void saveWritesEveryYearUnlessOneIsChosen() throws IOException {
        run(0, "save a.csv --species codes.csv -o all.csv");
        run(0, "save a.csv --species codes.csv --year 2010 -o one.csv");
        assertEquals(
                List.of(4, 2),
                List.of(
                        Files.readAllLines(folder.resolve("all.csv")).size(),
                        Files.readAllLines(folder.resolve("one.csv")).size()));
    }
}
