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
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InfoSunTest {
    @TempDir
    Path folder;

    private String info(double latitude, String options) throws IOException {
        Path list =
                Files.writeString(folder.resolve("a.csv"), "lon,lat,species,height\n13.4," + latitude + ",oak,20\n");
        StringWriter out = new StringWriter();
        String[] words = Stream.concat(Stream.of("info", list.toString()), Stream.of(options.split(" ")))
                .toArray(String[]::new);
        assertEquals(0, Main.run(new PrintWriter(out), new PrintWriter(new StringWriter()), words));
        return out.toString();
    }

    private JsonNode sun(double latitude, String options) throws IOException {
        return new ObjectMapper().readTree(info(latitude, options + " --json")).get("sun");
    }

    @Test
    void theSunFollowsTheDateAndTheTime() throws IOException {
        JsonNode sun = sun(52.5, "--date 2024-12-21 --time 12:00");
        assertEquals(180, sun.get("azimuthDegrees").asDouble(), 0.1);
        assertEquals(90 - 52.5 - 23.44, sun.get("elevationDegrees").asDouble(), 0.05);
    }

    @Test
    void anHourThatWasAskedForStaysAndTheDefaultMovesIntoTheDay() throws IOException {
        assertTrue(sun(52.5, "--season winter --time 16:30")
                        .get("elevationDegrees")
                        .asDouble()
                < 0);
        assertEquals(12.5, sun(52.5, "--season winter").get("elevationDegrees").asDouble(), 0.6);
        assertEquals(16.5, sun(52.5, "--season summer").get("solarHour").asDouble());
    }

    @Test
    void aDateChoosesTheFoliageUnlessASeasonDoes() throws IOException {
        assertTrue(info(52.5, "--date 2024-01-10").contains("with winter foliage"));
        assertTrue(info(-42, "--date 2024-01-10").contains("with summer foliage"));
        assertTrue(info(52.5, "--date 2024-01-10 --season autumn").contains("on 2024-01-10, with autumn foliage"));
    }
}
