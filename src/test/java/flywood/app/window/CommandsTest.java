package flywood.app.window;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.glfw.GLFW.*;

import flywood.play.Command;
import flywood.play.Input;
import flywood.render.DrawSettings;
import flywood.render.DrawSettings.Detail;
import flywood.render.DrawSettings.Draw;
import flywood.render.DrawSettings.Look;
import flywood.ui.HelpPanel;
import flywood.world.Camera;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandsTest {
    private static final Camera VIEW = new Camera(1, 2, 3, 4, 5, 50);

    private final Switches switches = new Switches(DrawSettings.TUNED, new Weather(23.5, 19, Season.WINTER), true);

    @Test
    void everyKeyReachesItsOwnCommand() {
        for (Bindings.Key key : Bindings.KEYS) {
            assertEquals(key.input(), Bindings.inputFor(key.code(), GLFW_PRESS, key.modifiers()), key.name());
        }
    }

    @Test
    void theManualListsEveryKey() throws IOException {
        String manual = Files.readString(Path.of("docs/commands.md"));
        for (HelpPanel.Section section : Bindings.help()) {
            for (HelpPanel.Line line : section.lines()) {
                String keys = "| `" + String.join("` `", line.keys().split(" +", -1)) + "` |";
                assertTrue(manual.contains(keys), keys);
            }
        }
    }

    @Test
    void onlyStepsRepeatAndTheSystemKeepsItsShortcuts() {
        assertNull(Bindings.inputFor(GLFW_KEY_TAB, GLFW_REPEAT, 0));
        assertNull(Bindings.inputFor(GLFW_KEY_TAB, GLFW_RELEASE, 0));
        assertNull(Bindings.inputFor(GLFW_KEY_TAB, GLFW_PRESS, GLFW_MOD_ALT));
        assertNull(Bindings.inputFor(GLFW_KEY_Q, GLFW_PRESS, 0));
        assertEquals(Input.of(Command.CHANGE_HOUR, 0.25), Bindings.inputFor(GLFW_KEY_Y, GLFW_REPEAT, 0));
        assertEquals(Input.of(Command.FORWARD), Bindings.inputFor(GLFW_KEY_W, GLFW_PRESS, GLFW_MOD_SHIFT));
        assertEquals(Input.release(Command.FORWARD), Bindings.inputFor(GLFW_KEY_W, GLFW_RELEASE, GLFW_MOD_ALT));
    }

    @Test
    void eachSwitchChangesOneThingAndChangesItBack() {
        DrawSettings tuned = DrawSettings.TUNED;
        Map.of(
                        Command.TOGGLE_CULL, tuned.withCull(false),
                        Command.TOGGLE_DETAIL, tuned.withDetail(Detail.FULL),
                        Command.TOGGLE_LOOK, tuned.withLook(Look.PLAIN),
                        Command.FREEZE_CULLING, tuned.withCullFrom(VIEW),
                        Command.COLOR_BY_LEVEL, tuned.withColorByLevel(true))
                .forEach((command, flipped) -> {
                    switches.flip(command, VIEW);
                    assertEquals(flipped, switches.settings(false));
                    assertEquals(Lesson.SETTINGS, switches.settings(true));
                    switches.flip(command, VIEW);
                    assertEquals(tuned, switches.settings(false));
                });
        switches.toggleDraw();
        assertEquals(tuned.withDraw(Draw.NAIVE), switches.settings(false));
        assertEquals(Lesson.SETTINGS.withDraw(Draw.NAIVE), switches.settings(true));
    }

    @Test
    void aSeasonThatIsPassedOverIsNeverDrawn() {
        assertEquals(
                Season.WINTER,
                switches.weatherToDraw(new Weather(12, 0, Season.AUTUMN), 10).season());
        assertEquals(
                Season.WINTER,
                switches.weatherToDraw(new Weather(12, 0, Season.SUMMER), 11).season());
        assertEquals(
                Season.SUMMER,
                switches.weatherToDraw(new Weather(12, 0, Season.SUMMER), 12).season());
    }

    @Test
    void theLessonStepsThroughRoundNumbersAndStopsAtTheEnds() {
        Lesson start = new Lesson(300, 60, 1);
        assertEquals(
                List.of(300, 500, 1000, 2000),
                Stream.iterate(start, lesson -> lesson.withTreesStepped(true))
                        .limit(4)
                        .map(Lesson::trees)
                        .toList());
        assertEquals(
                List.of(60, 50, 20, 10, 10),
                Stream.iterate(start, lesson -> lesson.withMeshStepped(false))
                        .limit(5)
                        .map(Lesson::triangles)
                        .toList());
        assertEquals(
                1_000_000, new Lesson(1_000_000, 60, 1).withTreesStepped(true).trees());
    }

    @Test
    void anEditInASubfolderOfShadersIsNoticedOnce(@TempDir Path folder) throws IOException {
        Path include =
                Files.writeString(Files.createDirectory(folder.resolve("lib")).resolve("wind.glsl"), "");
        ShaderWatch watch = new ShaderWatch(folder);
        assertEquals(0, watch.changes(1));
        Files.setLastModifiedTime(include, FileTime.fromMillis(5000));
        assertEquals(1, watch.changes(2));
        assertEquals(1, watch.changes(3));
    }
}
