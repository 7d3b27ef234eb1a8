package flywood.play.script;

import flywood.internal.world.Fingerprint;
import flywood.play.command.Command;
import flywood.play.command.Command.Scope;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.command.Parameter;
import flywood.world.World;
import org.jspecify.annotations.Nullable;

/**
 * Records play as a script. It notes every edit from the start, even when not recording, and each recording begins with
 * those edits. So a recording replays on the world as it was opened, and can undo edits made before it started.
 */
public final class Recorder {
    private final World world;
    private final StringBuilder edits = new StringBuilder();
    private @Nullable StringBuilder lines;
    private long ticks;
    /** The script line that checks the world as it was before the first edit. It is empty until that edit. */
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

    /** Records an input. Call this before the input is executed. */
    public void record(Input input) {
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

    /** Returns the current time, rounded to milliseconds, which is enough to tell ticks apart. */
    private String now() {
        return Parameter.format(Math.rint(ticks * Loop.TICK_SECONDS * 1000) / 1000);
    }
}
