package flywood.app.window;

import static flywood.play.Command.*;
import static java.util.stream.Collectors.joining;
import static org.lwjgl.glfw.GLFW.*;

import flywood.play.Command;
import flywood.play.Input;
import flywood.ui.HelpPanel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one table of keys. It decides what a key does and what the help says. */
final class Bindings {
    /** With one of these held, a key is the system's (Alt+Tab) unless it is bound with it. */
    private static final int MODIFIERS = GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER;

    /** @param name as the help shows it; empty for a second key that the help leaves out */
    record Key(String name, int code, int modifiers, Input input) {}

    private record Row(String action, List<Key> keys) {}

    private record Group(String title, List<Row> rows) {}

    private static final List<Group> TABLE = List.of(
            group(
                    "Fly",
                    row("Move", key('W', FORWARD), key('A', LEFT), key('S', BACK), key('D', RIGHT)),
                    row("Rise, sink", key("Space", GLFW_KEY_SPACE, UP), key('C', DOWN)),
                    row("Go faster", key("Shift", GLFW_KEY_LEFT_SHIFT, SPRINT), key("", GLFW_KEY_RIGHT_SHIFT, SPRINT)),
                    row(
                            "Look; so does the mouse",
                            key("←", GLFW_KEY_LEFT, LOOK_LEFT),
                            key("→", GLFW_KEY_RIGHT, LOOK_RIGHT),
                            key("↑", GLFW_KEY_UP, LOOK_UP),
                            key("↓", GLFW_KEY_DOWN, LOOK_DOWN)),
                    row("Speed; so does the wheel", key('Z', CHANGE_SPEED, -1), key('X', CHANGE_SPEED, 1)),
                    row("Return to the start", key('R', GO_HOME))),
            group(
                    "Draw",
                    row("Instanced or naive", key("Tab", GLFW_KEY_TAB, TOGGLE_DRAW)),
                    row("Culling", key('1', TOGGLE_CULL)),
                    row("Detail: auto or full", key('2', TOGGLE_DETAIL)),
                    row("Look: full or plain", key('3', TOGGLE_LOOK)),
                    row("Freeze the culling", key('4', FREEZE_CULLING)),
                    row("Colour by level of detail", key('5', COLOR_BY_LEVEL)),
                    row("Adaptive resolution", key('6', ADAPT_RESOLUTION))),
            group(
                    "Lesson",
                    row("Enter or leave", key('L', TOGGLE_LESSON)),
                    row("Fewer, more trees", key('-', CHANGE_TREES, -1), key('=', CHANGE_TREES, 1)),
                    row("Smaller, larger mesh", key('[', CHANGE_MESH, -1), key(']', CHANGE_MESH, 1))),
            group(
                    "Weather",
                    row("Earlier, later", key('T', CHANGE_HOUR, -0.25), key('Y', CHANGE_HOUR, 0.25)),
                    row("Less, more wind", key('U', CHANGE_WIND, -1), key('I', CHANGE_WIND, 1)),
                    row("Next season", key('N', NEXT_SEASON))),
            group(
                    "Window",
                    row("Free the mouse; click to fly", key("Esc", GLFW_KEY_ESCAPE, FREE_MOUSE)),
                    row("This help", key('H', TOGGLE_HELP), key("F1", GLFW_KEY_F1, TOGGLE_HELP)),
                    row("Hide or show the panels", key('O', TOGGLE_OVERLAY)),
                    row("Screenshot", key('P', SCREENSHOT), key("F12", GLFW_KEY_F12, SCREENSHOT)),
                    row("Fullscreen", key('F', TOGGLE_FULLSCREEN), key("F11", GLFW_KEY_F11, TOGGLE_FULLSCREEN)),
                    row("Vsync", key('V', TOGGLE_VSYNC)),
                    row("Quit", new Key("Ctrl+Q", GLFW_KEY_Q, GLFW_MOD_CONTROL, Input.of(QUIT)))));

    static final List<Key> KEYS = TABLE.stream()
            .flatMap(group -> group.rows().stream())
            .flatMap(row -> row.keys().stream())
            .toList();

    private Bindings() {}

    /** What one of GLFW's key events asks for, if anything. */
    static @Nullable Input inputFor(int code, int action, int modifiers) {
        for (Key key : KEYS) {
            if (key.code() != code) {
                continue;
            }
            Command command = key.input().command();
            if (action == GLFW_RELEASE) {
                return command.kind() == Kind.HELD ? Input.release(command) : null;
            }
            if ((modifiers & MODIFIERS) == key.modifiers()
                    && (action == GLFW_PRESS || command.kind() == Kind.REPEATS)) {
                return key.input();
            }
        }
        return null;
    }

    /** The first key of a command, for a message that names it. */
    static String nameOf(Command command) {
        return KEYS.stream()
                .filter(key -> key.input().command() == command)
                .findFirst()
                .orElseThrow()
                .name();
    }

    static List<HelpPanel.Section> help() {
        return TABLE.stream()
                .map(group -> new HelpPanel.Section(
                        group.title(),
                        group.rows().stream().map(Bindings::helpLine).toList()))
                .toList();
    }

    private static HelpPanel.Line helpLine(Row row) {
        return new HelpPanel.Line(
                row.keys().stream().map(Key::name).collect(joining("  ")).strip(), row.action());
    }

    private static Group group(String title, Row... rows) {
        return new Group(title, List.of(rows));
    }

    private static Row row(String action, Key... keys) {
        return new Row(action, List.of(keys));
    }

    private static Key key(String name, int code, Command command) {
        return new Key(name, code, 0, Input.of(command));
    }

    private static Key key(char printable, Command command) {
        return key(String.valueOf(printable), printable, command);
    }

    /** GLFW numbers a printable key by its character on a US keyboard. */
    private static Key key(char printable, Command command, double amount) {
        return new Key(String.valueOf(printable), printable, 0, Input.of(command, amount));
    }
}
