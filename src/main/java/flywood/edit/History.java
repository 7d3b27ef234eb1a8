package flywood.edit;

import flywood.internal.world.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The undo stack: the edits that can be undone, followed by those that can be redone. Neither has a limit. */
final class History {
    /**
     * One edit and its journal.
     *
     * @param state a unique number for the state of the world after this step
     */
    record Step(Edit edit, Journal journal, long state) {}

    private final List<Step> steps = new ArrayList<>();
    private int done;
    private long states;

    void add(Edit edit, Journal journal) {
        steps.subList(done, steps.size()).clear();
        steps.add(new Step(edit, journal, ++states));
        done++;
    }

    Optional<Edit> undo() {
        if (!canUndo()) {
            return Optional.empty();
        }
        Step step = steps.get(--done);
        step.journal().undo();
        return Optional.of(step.edit());
    }

    Optional<Edit> redo() {
        if (!canRedo()) {
            return Optional.empty();
        }
        Step step = steps.get(done++);
        step.journal().redo();
        return Optional.of(step.edit());
    }

    boolean canUndo() {
        return done > 0;
    }

    boolean canRedo() {
        return done < steps.size();
    }

    /** Returns the steps that are done, oldest first. */
    List<Step> done() {
        return steps.subList(0, done);
    }

    Optional<Step> last() {
        return canUndo() ? Optional.of(steps.get(done - 1)) : Optional.empty();
    }
}
