package flywood.play.command;

import static flywood.play.command.Command.Kind.*;
import static flywood.play.command.Command.Scope.*;
import static flywood.play.command.Parameter.*;

import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.Weather.Season;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Everything that can be asked for. Scripts, key bindings, the help and the manual all follow this one table. An
 * {@link Input} is a command with its arguments.
 */
@SuppressWarnings("ImmutableEnumChecker") // The list of parameters is immutable.
public enum Command {
    FORWARD(ACTOR, HELD, "Move forward", EFFORT),
    BACK(ACTOR, HELD, "Move back", EFFORT),
    LEFT(ACTOR, HELD, "Move left", EFFORT),
    RIGHT(ACTOR, HELD, "Move right", EFFORT),
    UP(ACTOR, HELD, "Rise, or jump", EFFORT),
    DOWN(ACTOR, HELD, "Sink", EFFORT),
    SPRINT(ACTOR, HELD, "Go faster", EFFORT),
    LOOK_LEFT(ACTOR, HELD, "Look left", EFFORT),
    LOOK_RIGHT(ACTOR, HELD, "Look right", EFFORT),
    LOOK_UP(ACTOR, HELD, "Look up", EFFORT),
    LOOK_DOWN(ACTOR, HELD, "Look down", EFFORT),
    TURN(ACTOR, REPEATS, "Turn clockwise", DEGREES),
    TILT(ACTOR, REPEATS, "Tilt up", DEGREES),
    SPEED(ACTOR, ONCE, "Set the speed of flight", number("M/S", 0.5, 2000)),
    CHANGE_SPEED(ACTOR, REPEATS, "Fly faster", NOTCHES),
    FOV(ACTOR, ONCE, "Set the vertical field of view", number("DEGREES", 1e-5, 179), SECONDS.or(0.0)),
    FLY(ACTOR, ONCE, "Fly"),
    WALK(ACTOR, ONCE, "Walk"),
    TOGGLE_WALK(ACTOR, ONCE, "Walk or fly"),
    CAMERA(ACTOR, ONCE, "Cut to a view", X, Y, Z, HEADING, PITCH),
    STAND(ACTOR, ONCE, "Cut to a view on foot", X, Y, HEADING, PITCH.or(0.0)),
    GLIDE(ACTOR, ONCE, "Fly smoothly to a view, after any glide under way", X, Y, Z, HEADING, PITCH, SECONDS),
    GO_HOME(ACTOR, ONCE, "Return to the start"),
    GO_VIEW(ACTOR, ONCE, "Cut to a named viewpoint", text("NAME")),
    AUTOPILOT(ACTOR, ONCE, "Fly an endless tour", ON_OFF),
    TOGGLE_AUTOPILOT(ACTOR, ONCE, "Start or stop the autopilot"),
    WALK_TO(ACTOR, POINTED, "Walk there by the cheapest route", X, Y),

    HOUR(WEATHER, ONCE, "Set the time of day", hour(), SECONDS.or(0.0)),
    CHANGE_HOUR(WEATHER, REPEATS, "Make it later", number("HOURS", -24, 24)),
    WIND(WEATHER, ONCE, "Set the wind", number("M/S", 0, 20), SECONDS.or(0.0)),
    CHANGE_WIND(WEATHER, REPEATS, "Make it windier", number("M/S", -20, 20)),
    SEASON(WEATHER, ONCE, "Set the season", choice(Season.values())),
    NEXT_SEASON(WEATHER, ONCE, "Next season"),

    TOOL(EDITING, ONCE, "Take a tool in hand", choice(Tool.values())),
    BRUSH_RADIUS(EDITING, ONCE, "Set the brush's radius", number("METRES", 0.5, 200)),
    CHANGE_BRUSH(EDITING, REPEATS, "Make the brush larger", NOTCHES),
    BRUSH_STRENGTH(EDITING, ONCE, "Set how far one step shapes the ground", number("SHARE", 0.01, 1)),
    PLANT_MIX(EDITING, ONCE, "Choose what to plant, such as: spruce=3, birch", text("MIX")),
    PLANT_DENSITY(EDITING, ONCE, "Plant up to so many trees a hectare", number("TREES", 1, 10_000)),
    PLANT_SPACING(EDITING, ONCE, "Plant no nearer to another tree", number("METRES", 0, 50)),
    PLANT_HEIGHT(EDITING, ONCE, "Plant trees about so tall; 0 is full grown", number("METRES", 0, 120)),
    STUMPS(EDITING, ONCE, "Leave stumps when felling or thinning", ON_OFF),
    THIN_DIAMETER(
            EDITING,
            ONCE,
            "Thin only trunks within these diameters",
            centimeters("MIN_CM"),
            centimeters("MAX_CM").or(Parameter.MAX_DBH_CM)),
    THIN_SPECIES(
            EDITING,
            ONCE,
            "Thin only these, such as: spruce, fir",
            text("NAMES").or(SpeciesList.ALL)),
    THIN_SHARE(EDITING, ONCE, "Thin this share of the trees that qualify", number("SHARE", 0, 1)),
    PAINT_WITH(EDITING, ONCE, "Choose the ground to paint", choice(Terrain.ALL)),
    STROKE(EDITING, POINTED, "Use the tool for one step of a stroke", X, Y),
    END_STROKE(EDITING, ONCE, "End the stroke, which is one step of undo"),
    CORNER(EDITING, POINTED, "Add a corner to the polygon", X, Y),
    FILL(EDITING, ONCE, "Use the tool inside the polygon"),
    DROP_CORNER(EDITING, REPEATS, "Take back the polygon's last corner"),
    DESELECT(EDITING, ONCE, "Forget the polygon and the picked tree"),
    PICK(
            EDITING,
            POINTED,
            "Pick the nearest tree; of several on one spot, the nearest in height",
            X,
            Y,
            number("HEIGHT", 0, Tree.MAX_SIZE_METERS).or(0.0)),
    MOVE_TREE(EDITING, POINTED, "Move the picked tree", X, Y),
    TREE_HEIGHT(EDITING, ONCE, "Set the picked tree's height", number("METRES", 0.1, Tree.MAX_SIZE_METERS)),
    TREE_DIAMETER(EDITING, ONCE, "Set the picked tree's trunk diameter", centimeters("CM")),
    TREE_CROWN(EDITING, ONCE, "Set the picked tree's crown width", number("METRES", 0, Tree.MAX_SIZE_METERS)),
    TREE_CROWN_BASE(
            EDITING, ONCE, "Set where the picked tree's crown starts", number("METRES", 0, Tree.MAX_SIZE_METERS)),
    TREE_ROTATION(EDITING, ONCE, "Set which way the picked tree faces", DEGREES),
    TREE_SIZES(
            EDITING,
            ONCE,
            "Set all of the picked tree's sizes and its rotation, as one step of undo",
            number("HEIGHT", 0.01, Tree.MAX_SIZE_METERS),
            centimeters("CM"),
            number("CROWN", 0, Tree.MAX_SIZE_METERS),
            number("CROWN_BASE", 0, Tree.MAX_SIZE_METERS),
            DEGREES),
    TREE_SPECIES(EDITING, ONCE, "Set the picked tree's species", text("NAME")),
    DELETE_TREE(EDITING, ONCE, "Delete the picked tree"),
    UNDO(EDITING, REPEATS, "Undo"),
    REDO(EDITING, REPEATS, "Redo"),
    YEAR(EDITING, ONCE, "Show a year of the series", text("LABEL")),
    CHANGE_YEAR(EDITING, REPEATS, "Show a later year", NOTCHES),
    SAVE_VIEW(EDITING, ONCE, "Keep the present view as a viewpoint", text("NAME")),
    VIEWPOINT(
            EDITING,
            ONCE,
            "Keep any view as a viewpoint",
            X,
            Y,
            Z,
            HEADING,
            PITCH,
            number("FOV", 1e-5, 179),
            text("NAME")),

    PASS(SCRIPT, ONCE, "Be at a view at this time, by a smooth path", X, Y, Z, HEADING, PITCH),
    STILL(SCRIPT, ONCE, "Take a picture", text("NAME")),
    EXPECT_TREES(
            SCRIPT,
            ONCE,
            "Refuse to start on a world with another number of trees",
            number("COUNT", 0, Integer.MAX_VALUE)),
    END(SCRIPT, ONCE, "Run until this time"),

    TOGGLE_DRAW(DISPLAY, ONCE, "Instanced or naive"),
    TOGGLE_CULL(DISPLAY, ONCE, "Culling"),
    TOGGLE_DETAIL(DISPLAY, ONCE, "Detail: auto or full"),
    TOGGLE_LOOK(DISPLAY, ONCE, "Look: full or plain"),
    FREEZE_CULLING(DISPLAY, ONCE, "Freeze the culling"),
    COLOR_BY_LEVEL(DISPLAY, ONCE, "Colour by level of detail"),
    ADAPT_RESOLUTION(DISPLAY, ONCE, "Adaptive resolution"),
    TOGGLE_OVERLAY(DISPLAY, ONCE, "Hide or show the panels"),
    QUIT(DISPLAY, ONCE, "Quit"),

    TOGGLE_LESSON(WINDOW, ONCE, "Enter or leave the lesson"),
    CHANGE_TREES(WINDOW, REPEATS, "More trees in the lesson", NOTCHES),
    CHANGE_MESH(WINDOW, REPEATS, "A larger mesh in the lesson", NOTCHES),
    TOGGLE_HELP(WINDOW, ONCE, "Help"),
    TOGGLE_FULLSCREEN(WINDOW, ONCE, "Fullscreen"),
    TOGGLE_VSYNC(WINDOW, ONCE, "Vsync"),
    CAPTURE_MOUSE(WINDOW, ONCE, "Look with the mouse"),
    FREE_MOUSE(WINDOW, ONCE, "Free the mouse"),
    USE_TOOL(WINDOW, HELD, "Use the tool where the mouse points; with none out, look with the mouse", EFFORT),
    LOOK_AROUND(WINDOW, HELD, "Look with the mouse while this is held", EFFORT),
    TOGGLE_TOOLS(WINDOW, ONCE, "Take out the tools, or put them away"),
    AIM(WINDOW, ONCE, "Choose what a click does", choice(List.of("tool", "polygon", "move", "walk"))),
    ESCAPE(WINDOW, ONCE, "Close a dialog, free the mouse, deselect, or put the tools away"),
    MENU(WINDOW, ONCE, "The main menu"),
    OPEN(WINDOW, ONCE, "Open files"),
    SAVE(WINDOW, ONCE, "Save the world"),
    SAVE_AS(WINDOW, ONCE, "Save the world under another name"),
    EXPORT(WINDOW, ONCE, "Write the trees as a table"),
    NOTES(WINDOW, ONCE, "Show what was assumed of the files"),
    VIEWPOINTS(WINDOW, ONCE, "List the viewpoints"),
    RECORD(WINDOW, ONCE, "Start or stop recording"),
    PLAY_SCRIPT(WINDOW, ONCE, "Play a tour or a recording"),
    REBIND(WINDOW, ONCE, "Change the keys"),
    COUNT_GL_OBJECTS(WINDOW, ONCE, "Print how many OpenGL objects of each kind there are"),
    SCREENSHOT(WINDOW, ONCE, "Screenshot");

    /** Who obeys a command. */
    public enum Scope {
        ACTOR,
        WEATHER,
        EDITING,
        /** It has a meaning only in a script. */
        SCRIPT,
        /** The window obeys it, and a script that plays there may give it. */
        DISPLAY,
        /** The window obeys it, and no script may give it: a script must not save over a file. */
        WINDOW
    }

    /** How a key or button works it. */
    public enum Kind {
        /** It acts until it is given again with an effort of 0. */
        HELD,
        /** A key that is held down repeats it. */
        REPEATS,
        ONCE,
        /** Its first two arguments are the place that is pointed at. */
        POINTED
    }

    private final String word = wordFor(this);
    private final Scope scope;
    private final Kind kind;
    private final String help;
    private final List<Parameter> parameters;

    Command(Scope scope, Kind kind, String help, Parameter... parameters) {
        this.scope = scope;
        this.kind = kind;
        this.help = help;
        this.parameters = List.of(parameters);
    }

    /** In any letter case. The refusal of another word suggests names that start alike. */
    public static Command named(String word) {
        String wanted = wordFor(word);
        for (Command command : values()) {
            if (command.word.equals(wanted)) {
                return command;
            }
        }
        String alike = Arrays.stream(values())
                .map(Command::word)
                .filter(name -> name.regionMatches(0, wanted, 0, 3) || name.endsWith("-" + wanted))
                .collect(Collectors.joining(", "));
        throw new IllegalArgumentException(
                "there is no command " + quote(word) + (alike.isEmpty() ? "" : "; alike are " + alike));
    }

    /** Its name in scripts and bindings, such as {@code walk-to}. */
    public String word() {
        return word;
    }

    /** Its name and parameters, such as {@code wind M/S [SECONDS]}. */
    public String usage() {
        return parameters.stream()
                .map(parameter -> parameter.fallback() == null ? " " + parameter.name() : " [" + parameter.name() + "]")
                .collect(Collectors.joining("", word, ""));
    }

    /** The number, held within the range of the first parameter. */
    public double nearestAllowed(double number) {
        return Math.max(parameters.get(0).min(), Math.min(parameters.get(0).max(), number));
    }

    public Scope scope() {
        return scope;
    }

    public Kind kind() {
        return kind;
    }

    public String help() {
        return help;
    }

    public List<Parameter> parameters() {
        return parameters;
    }
}
