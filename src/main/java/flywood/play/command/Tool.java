package flywood.play.command;

import java.util.List;

/**
 * The current tool, which decides what a stroke does. It is a State machine that runs concurrently with the actor's
 * movement.
 */
public enum Tool {
    /** Picks trees, and changes nothing. */
    POINT,
    PLANT,
    FELL,
    THIN,
    /** Plants copies of the tree that was last picked. */
    STAMP,
    RAISE,
    LOWER,
    SMOOTH,
    LEVEL,
    PAINT;

    /** Returns the commands that configure this tool, apart from the radius that every brush has. */
    public List<Command> settings() {
        return switch (this) {
            case POINT, STAMP -> List.of();
            case PLANT ->
                List.of(Command.PLANT_MIX, Command.PLANT_DENSITY, Command.PLANT_SPACING, Command.PLANT_HEIGHT);
            case FELL -> List.of(Command.STUMPS);
            case THIN -> List.of(Command.THIN_SHARE, Command.THIN_DIAMETER, Command.THIN_SPECIES, Command.STUMPS);
            case RAISE, LOWER, SMOOTH, LEVEL -> List.of(Command.BRUSH_STRENGTH);
            case PAINT -> List.of(Command.PAINT_WITH);
        };
    }
}
