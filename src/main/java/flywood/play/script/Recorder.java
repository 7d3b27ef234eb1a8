package flywood.play.script;

import flywood.play.command.Command;
import flywood.play.command.Command.Scope;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.command.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Writes play down as a script. It notes every edit from the start, whether it is recording or not, and a recording
 * opens with those: so it replays on the world as that was opened, and can undo what came before it.
 */
public final class Recorder {
    private final int treesAtFirst;
    private final StringBuilder edits = new StringBuilder();
    private @Nullable StringBuilder lines;
    private long ticks;

    public Recorder(int treesAtFirst) {
        this.treesAtFirst = treesAtFirst;
    }

    public void start() {
        lines = new StringBuilder(edits);
        ticks = 0;
    }

    public boolean isRecording() {
        return lines != null;
    }

    public void note(Input input) {
        if (input.command().scope() == Scope.EDITING) {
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
        String guard = edits.isEmpty() ? "" : "0 " + Input.of(Command.EXPECT_TREES, treesAtFirst) + "\n";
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
