package flywood.app.options;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.OpenOptions;
import flywood.io.Crs;
import flywood.io.ReadOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

class ReadingOptionsTest {
    private static final Path LIVE = Path.of("plot", "live.csv");
    private static final Path SNAGS = Path.of("plot", "snags.csv");

    private static OpenOptions parse(String arguments) {
        return CommandLine.populateCommand(new ReadingOptions(), arguments.split(" "))
                .applyTo(new OpenOptions(0, 1), List.of(LIVE, SNAGS));
    }

    @Test
    void aValueThatStartsWithAFilesNameIsForItAloneAndWins() {
        OpenOptions options = parse("--units snags.csv:dbh=in --units DBH=mm,height=ft --status " + SNAGS
                + ":dead --crs EPSG:26910 --crs snags.csv:EPSG:4326 --height-range=-5,20");
        ReadOptions common = ReadOptions.NONE.withUnit("height", "ft").withHeightRange(-5, 20);
        assertEquals(common.withUnit("dbh", "mm").withCrs(Crs.named("26910"), false), options.reading(LIVE));
        assertEquals(
                common.withUnit("dbh", "in").withStatus("dead").withCrs(Crs.LON_LAT, true), options.reading(SNAGS));
    }

    @Test
    void aSlipIsNamed() {
        Map.of(
                        "--status snag.csv:dead", "snag.csv is not one of the files",
                        "--units elevation=yards", "not a unit",
                        "--column x", "NAME=HEADING",
                        "--crs EPSG:99999", "not a known",
                        "--crs UTM", "such as EPSG:26910",
                        "--height-range 9,1", "must be below",
                        "--cell-size 0", "above 0",
                        "--max-cells 3", "at least 100")
                .forEach((arguments, phrase) -> {
                    String message = String.valueOf(assertThrows(IllegalArgumentException.class, () -> parse(arguments))
                            .getMessage());
                    assertTrue(message.contains(phrase), message);
                });
    }
}
