package flywood.play.command;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputTest {
    private static final List<String> TEXTS = List.of(
            "oak", "Douglas  fir", " #1 ", "say \"when\"", "", "1, 2, 3, 4, 5, 6, 7", "Föhre\u00a0alt", "a\nb\u2028#");

    @Test
    void everyInputComesBackFromItsText() {
        Random random = new Random(1);
        for (Command command : Command.values()) {
            for (int i = 0; i < 40; i++) {
                Input input = new Input(
                        command,
                        command.parameters().stream()
                                .map(p -> anyValue(p, random))
                                .toList());
                assertEquals(input, Input.parse(input.toString()));
                assertEquals(1, input.toString().lines().count());
            }
        }
    }

    private static Object anyValue(Parameter parameter, Random random) {
        double share = random.nextBoolean() ? random.nextInt(2) : Math.pow(random.nextDouble(), 9);
        return switch (parameter.type()) {
            case NUMBER, HOUR ->
                Math.min(parameter.max(), parameter.min() + share * (parameter.max() - parameter.min()));
            case CHOICE ->
                parameter.choices().get(random.nextInt(parameter.choices().size()));
            case TEXT -> TEXTS.get(random.nextInt(TEXTS.size()));
        };
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Season AUTUMN                  | season autumn
            walk_to 1e2 −3.50              | walk-to 100 -3.5
            hour 17:30   # tea time        | hour 17.5
            camera 1,2,3,90,-5             | camera 1 2 3 90 -5
            camera 1, 2, 3, 90, -5         | camera 1 2 3 90 -5
            plant-mix spruce=2,  birch     | plant-mix "spruce=2, birch"
            forward 1                      | forward
            """)
    void readsWhatPeopleType(String typed, String meant) {
        assertEquals(meant, Input.parse(typed).toString());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            seasn autumn       | alike are season
            season fall        | expected spring or summer or autumn or winter
            wind 3,5           | decimals with a point
            camera 1,5 2,5 3   | expected "camera X Y Z HEADING PITCH"
            wind 21            | must be 0 to 20, not 21
            wind NaN           | must be a number
            wind 1e999         | must be 0 to 20
            hour 24:01         | must be 0 to 24
            undo 2             | expected "undo"
            stroke 1           | expected "stroke X Y"
            """)
    void refusesTheRestWithTheCause(String typed, String cause) {
        String message = String.valueOf(assertThrows(IllegalArgumentException.class, () -> Input.parse(typed))
                .getMessage());
        assertTrue(message.contains(cause), message);
    }

    @Test
    void theManualListsEveryCommandThatAScriptMayGive() throws IOException {
        String manual = Files.readString(Path.of("docs/script-commands.md")).replace("\\|", "|");
        for (Command command : Command.values()) {
            boolean listed = manual.contains("`" + command.usage() + "`");
            assertEquals(command.scope() != Command.Scope.WINDOW, listed, command.usage());
        }
    }
}
