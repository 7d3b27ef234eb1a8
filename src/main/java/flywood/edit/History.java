package flywood.edit;

import flywood.world.Journal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The edits that can be undone, and after them those that can be redone. There is no limit to either. */
final class History {
    /** @param state names the world as this step leaves it; no other step ever has the number */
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

    /** Oldest first. */
    List<Step> done() {
        return steps.subList(0, done);
    }

    Optional<Step> last() {
        return canUndo() ? Optional.of(steps.get(done - 1)) : Optional.empty();
    }
}
