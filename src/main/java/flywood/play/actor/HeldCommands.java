package flywood.play.actor;

import flywood.play.command.Command;
import flywood.play.command.Input;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Tracks which {@linkplain Command.Kind#HELD held} commands are active. A tap counts for one tick, however short it
 * was.
 */
final class HeldCommands {
    private static final Double NONE = 0.0;

    private final Map<Command, Double> down = new EnumMap<>(Command.class);
    private final Map<Command, Double> pressedThisTick = new EnumMap<>(Command.class);

    void execute(Input input) {
        if (input.number(0) == 0) {
            down.remove(input.command());
        } else {
            down.put(input.command(), input.number(0));
            pressedThisTick.put(input.command(), input.number(0));
        }
    }

    void endTick() {
        pressedThisTick.clear();
    }

    void clear() {
        down.clear();
        pressedThisTick.clear();
    }

    /** Returns the inputs that would hold the same commands. */
    List<Input> held() {
        List<Input> inputs = new ArrayList<>();
        down.forEach((command, effort) -> inputs.add(Input.of(command, effort)));
        return inputs;
    }

    /** Returns how hard a command is held, from 0 to 1. */
    double effort(Command command) {
        return Math.max(down.getOrDefault(command, NONE), pressedThisTick.getOrDefault(command, NONE));
    }

    /** Returns the net effort of two opposite commands, from -1 to 1. */
    double axis(Command positive, Command negative) {
        return effort(positive) - effort(negative);
    }
}
