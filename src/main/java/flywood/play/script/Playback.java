package flywood.play.script;

import flywood.play.command.Input;
import flywood.play.script.Script.Instruction;
import java.util.List;
import java.util.function.Consumer;

/** The virtual machine that runs a {@link Script}. Its state is a clock and a program counter. */
public final class Playback {
    private final Script script;
    private long tick;
    private int next;

    public Playback(Script script) {
        this.script = script;
    }

    /** Gives this tick's commands. Returns false once the script is over. */
    public boolean update(Consumer<Input> commands) {
        List<Instruction> instructions = script.instructions();
        while (next < instructions.size() && instructions.get(next).tick() <= tick) {
            commands.accept(instructions.get(next++).input());
        }
        return tick++ < script.ticks();
    }

    /** Returns the line of the instruction that is being carried out. */
    public int line() {
        return script.instructions().get(next - 1).line();
    }
}
