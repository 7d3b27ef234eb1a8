package flywood.play;

import flywood.play.Command.Scope;
import org.jspecify.annotations.Nullable;

/**
 * Writes play down as a script. It notes every edit from the start, whether it is recording or not, and a recording
 * opens with those: so it replays on the world as that was opened, and can undo what came before it.
 */
final class Recorder {
    private final int treesAtFirst;
    private final StringBuilder edits = new StringBuilder();
    private @Nullable StringBuilder lines;
    private long ticks;

    Recorder(int treesAtFirst) {
        this.treesAtFirst = treesAtFirst;
    }

    void start() {
        lines = new StringBuilder(edits);
        ticks = 0;
    }

    boolean isRecording() {
        return lines != null;
    }

    void note(Input input) {
        if (input.command().scope() == Scope.EDITING) {
            edits.append("0 ").append(input).append('\n');
        }
        if (lines != null) {
            lines.append(now()).append(' ').append(input).append('\n');
        }
    }

    void update() {
        ticks++;
    }

    String stop() {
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
