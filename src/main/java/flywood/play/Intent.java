package flywood.play;

import java.util.EnumSet;
import java.util.Set;

/** Which {@linkplain Command.Kind#HELD held} commands are in force. A tap counts for one tick, however short it was. */
public final class Intent {
    private final Set<Command> down = EnumSet.noneOf(Command.class);
    private final Set<Command> pressedThisTick = EnumSet.noneOf(Command.class);

    public void obey(Input input) {
        if (input.amount() == 0) {
            down.remove(input.command());
        } else {
            down.add(input.command());
            pressedThisTick.add(input.command());
        }
    }

    public void endTick() {
        pressedThisTick.clear();
    }

    boolean holds(Command command) {
        return down.contains(command) || pressedThisTick.contains(command);
    }

    /** 1, -1, or 0 when both or neither are held. */
    int axis(Command positive, Command negative) {
        return (holds(positive) ? 1 : 0) - (holds(negative) ? 1 : 0);
    }
}
