package flywood.play;

import static flywood.play.Games.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.play.command.Loop;
import flywood.play.script.Script;
import flywood.play.script.ScriptException;
import flywood.world.Camera;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScriptTest {
    private static Game playing(String text) {
        Game game = on(meadow());
        game.play(Script.compile(text));
        return game;
    }

    private static String mistakesOf(String text) {
        return String.valueOf(
                assertThrows(ScriptException.class, () -> playing(text)).getMessage());
    }

    @Test
    void timesAreSecondsMinutesStepsOrTheLastLines() {
        Script script =
                Script.compile("\uFEFF# A title\r\n\r\nwalk\r\n1.5\tfly\n+0.5s WALK  # again\n  fly\n1:02.5 hour 6 10");
        assertEquals(
                List.of(0L, 90L, 120L, 120L, 3750L),
                script.instructions().stream().map(Script.Instruction::tick).toList());
        assertEquals(72 * 60 + 30, script.ticks());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 fly;4 walk                      | line 2: the time goes back
            1,5 fly                           | line 1: "1,5" is not a time
            -1 fly                            | line 1: "-1" is not a time
            1:75 fly                          | line 1: "1:75" is not a time
            fly;99999 fly                     | line 2: a script may last at most
            80000 hour 3 80000                | line 1: a script may last at most
            3                                 | line 1: a command is missing
            1 end;2 fly                       | line 2: this comes after
            ;# only this                      | line 1: the script has no commands
            2 go-home;2 pass 0 0 9 0 0        | line 2: pass needs some time
            screenshot                        | line 1: a script may not use
            still ../a                        | line 1: a still's name
            still /tmp/a.png                  | line 1: a still's name
            still a\\b                        | line 1: a still's name
            still C:a                         | line 1: a still's name
            still a;still A.png               | line 2: an earlier still
            ;9 stroke 500 0                   | line 2: that place is off the land, which has x from -100 to 100
            go-view a;save-view a             | line 1: this world has no viewpoint
            year 2020                         | line 1: this world has no year
            expect-trees 7                    | line 1: this was made for a world of 7 trees
            """)
    void aMistakeIsFoundBeforeTheStartAndNamedByLine(String lines, String expected) {
        String message = mistakesOf(lines.replace(';', '\n'));
        assertTrue(message.startsWith(expected), message);
    }

    @Test
    void oneCheckShowsEveryMistakeUpToALimit() {
        assertEquals(
                List.of("line 1", "line 3"),
                mistakesOf("wind 99\nfly\nswim")
                        .lines()
                        .map(line -> line.substring(0, 6))
                        .toList());
        assertEquals(21, mistakesOf("swim\n".repeat(100_000)).lines().count());
    }

    @Test
    void aPathMeetsItsViewsOnTimeWithNoJoltAndNoOvershoot() {
        Game game = playing("""
                0 camera 0 0 50 350 0
                2 season winter
                4 pass 40 0 20 10 -10
                5 fov 50
                6 pass 60 30 20 90 -10
                12 pass 60 90 60 90 0
                13 pass 60 90 60 90 0
                """);
        Vector3d position = new Vector3d(0, 0, 50);
        Vector3d step = new Vector3d();
        for (int tick = 1; tick <= 13 * 60; tick++) {
            Camera at = run(game, Loop.TICK_SECONDS);
            Vector3d next = new Vector3d(at.x(), at.y(), at.z()).sub(position);
            assertTrue(next.distance(step) * 3600 < 40, "the acceleration at tick " + tick);
            assertTrue(at.z() >= 20 && at.x() <= 60 && at.headingDegrees() >= 350);
            position.add(next);
            step = next;
            if (tick == 4 * 60) {
                assertEquals(new Camera(40, 0, 20, 370, -10, 50), at);
                assertTrue(next.length() * 60 > 5);
            } else if (tick >= 12 * 60) {
                assertEquals(new Camera(60, 90, 60, 450, 0, 50), at);
            }
        }
    }

    @Test
    void aPathSetsOutFromWhereverTheCameraWasLeft() {
        Game game = playing("0 forward\n2 forward 0\n4 pass 50 50 50 0 0\n4 glide 60 60 60 0 0 1\n7 pass 0 0 9 0 0");
        assertEquals(29, run(game, 2).y(), 0.5);
        assertEquals(new Camera(50, 50, 50, 0, 0, 50), run(game, 2));
        assertEquals(new Camera(60, 60, 60, 0, 0, 50), run(game, 1));
        assertEquals(new Camera(0, 0, 9, 0, 0, 50), run(game, 2));
    }

    @Test
    void theMouseLeavesAScriptAloneAndAKeyOrAnEditStopsIt() {
        Game game = playing("0 forward\n9 end");
        execute(game, "turn 90", "forward 0", "hour 8");
        assertEquals(0, run(game, 1).x());
        assertTrue(game.isPlaying());
        execute(game, "tool fell");
        assertFalse(game.isPlaying());
        assertEquals(run(game, 2), run(game, 1));
    }

    @Test
    void stoppingAScriptStopsItsPathToo() {
        Game game = playing("9 pass 90 90 90 0 0");
        run(game, 3);
        game.stopScript();
        assertEquals(run(game, 1), run(game, 1));
    }
}
