package flywood.play.actor;

import flywood.play.command.Input;
import flywood.play.command.Loop;
import java.util.function.Consumer;

/** The component that decides. The autopilots give the same commands that a player's keys do. */
interface Driver {
    /** The player's commands come through the {@link Loop}'s queue, so there is nothing to add. */
    Driver PLAYER = commands -> true;

    /** Gives this tick's commands. False once it has no more. */
    boolean update(Consumer<Input> commands);
}
