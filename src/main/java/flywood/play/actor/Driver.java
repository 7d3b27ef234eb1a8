package flywood.play.actor;

import flywood.play.command.Input;
import flywood.play.command.Loop;
import java.util.function.Consumer;

/** The component that decides what an actor does. The autopilots give the same commands as a player's keys. */
interface Driver {
    /** The player's commands come through the {@link Loop}'s queue, so there is nothing to add. */
    Driver PLAYER = commands -> true;

    /** Gives this tick's commands. Returns false once it has no more to give. */
    boolean update(Consumer<Input> commands);
}
