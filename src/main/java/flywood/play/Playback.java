package flywood.play;

import flywood.play.Script.Instruction;
import java.util.List;
import java.util.function.Consumer;

/** The machine that runs a {@link Script}: a clock and a program counter. */
final class Playback implements Driver {
    private final Script script;
    private long tick;
    private int next;

    Playback(Script script) {
        this.script = script;
    }

    @Override
    public boolean update(Consumer<Input> commands) {
        List<Instruction> instructions = script.instructions();
        while (next < instructions.size() && instructions.get(next).tick() <= tick) {
            commands.accept(instructions.get(next++).input());
        }
        return tick++ < script.ticks();
    }

    /** The line of the instruction that is being carried out. */
    int line() {
        return script.instructions().get(next - 1).line();
    }
}
