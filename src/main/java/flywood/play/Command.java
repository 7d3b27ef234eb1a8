package flywood.play;

/** Everything that a key, the mouse or a panel can ask for. An {@link Input} says when, and by how much. */
public enum Command {
    FORWARD(Kind.HELD),
    BACK(Kind.HELD),
    LEFT(Kind.HELD),
    RIGHT(Kind.HELD),
    UP(Kind.HELD),
    DOWN(Kind.HELD),
    SPRINT(Kind.HELD),
    LOOK_LEFT(Kind.HELD),
    LOOK_RIGHT(Kind.HELD),
    LOOK_UP(Kind.HELD),
    LOOK_DOWN(Kind.HELD),
    /** Degrees clockwise. */
    TURN(Kind.BY_AMOUNT),
    /** Degrees up. */
    TILT(Kind.BY_AMOUNT),
    /** Notches of the wheel. */
    CHANGE_SPEED(Kind.BY_AMOUNT),
    GO_HOME(Kind.ONCE),

    TOGGLE_DRAW(Kind.ONCE),
    TOGGLE_CULL(Kind.ONCE),
    TOGGLE_DETAIL(Kind.ONCE),
    TOGGLE_LOOK(Kind.ONCE),
    FREEZE_CULLING(Kind.ONCE),
    COLOR_BY_LEVEL(Kind.ONCE),
    ADAPT_RESOLUTION(Kind.ONCE),

    TOGGLE_LESSON(Kind.ONCE),
    /** Steps up the lesson's scale of forest sizes. */
    CHANGE_TREES(Kind.BY_AMOUNT),
    /** Steps up the lesson's scale of mesh sizes. */
    CHANGE_MESH(Kind.BY_AMOUNT),

    /** Hours later. */
    CHANGE_HOUR(Kind.BY_AMOUNT),
    /** Metres a second more. */
    CHANGE_WIND(Kind.BY_AMOUNT),
    NEXT_SEASON(Kind.ONCE),
    SET_HOUR(Kind.BY_AMOUNT),
    SET_WIND(Kind.BY_AMOUNT),
    /** 0 for spring to 3 for winter. */
    SET_SEASON(Kind.BY_AMOUNT),

    TOGGLE_HELP(Kind.ONCE),
    TOGGLE_OVERLAY(Kind.ONCE),
    TOGGLE_FULLSCREEN(Kind.ONCE),
    TOGGLE_VSYNC(Kind.ONCE),
    CAPTURE_MOUSE(Kind.ONCE),
    FREE_MOUSE(Kind.ONCE),
    SCREENSHOT(Kind.ONCE),
    QUIT(Kind.ONCE);

    /** What an input's amount means to a command. */
    public enum Kind {
        /** It acts from an input of 1 until an input of 0. */
        HELD,
        /** The amount is its argument, and a key that is held down repeats it. */
        BY_AMOUNT,
        /** It has no argument. */
        ONCE
    }

    private final Kind kind;

    Command(Kind kind) {
        this.kind = kind;
    }

    public Kind kind() {
        return kind;
    }
}
