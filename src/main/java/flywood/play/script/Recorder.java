package flywood.play.script;

import flywood.play.command.Command;
import flywood.play.command.Command.Scope;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.command.Parameter;
import flywood.world.Fingerprint;
import flywood.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Writes play down as a script. It notes every edit from the start, whether it is recording or not, and a recording
 * opens with those: so it replays on the world as that was opened, and can undo what came before it.
 */
public final class Recorder {
    private final World world;
    private final StringBuilder edits = new StringBuilder();
    private @Nullable StringBuilder lines;
    private long ticks;
    /** The line that describes the world before the first edit; empty until then. */
    private String guard = "";

    public Recorder(World world) {
        this.world = world;
    }

    public void start() {
        lines = new StringBuilder(edits);
        ticks = 0;
    }

    public boolean isRecording() {
        return lines != null;
    }

    /** Call it before the input is obeyed. */
    public void note(Input input) {
        if (input.command().scope() == Scope.EDITING) {
            if (guard.isEmpty()) {
                guard = "0 " + Input.of(Command.EXPECT_TREES, world.treeCount(), Fingerprint.of(world)) + "\n";
            }
            edits.append("0 ").append(input).append('\n');
        }
        if (lines != null) {
            lines.append(now()).append(' ').append(input).append('\n');
        }
    }

    public void update() {
        ticks++;
    }

    public String stop() {
        if (lines == null) {
            throw new IllegalStateException("nothing is being recorded");
        }
        String text = "# A Flywood recording. Play it with --script, on the same files and options.\n" + guard + lines
                + now() + " " + Command.END.word() + "\n";
        lines = null;
        return text;
    }

    /** Milliseconds are enough to tell the ticks apart. */
    private String now() {
        return Parameter.spell(Math.rint(ticks * Loop.TICK_SECONDS * 1000) / 1000);
    }
}
