package flywood.play.script;

import java.util.ArrayList;
import java.util.List;

/** Reports the mistakes in a script, one to a line, such as "line 3: there is no command...". */
public final class ScriptException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private ScriptException(String message) {
        super(message);
    }

    /** Gathers mistakes, so that one run shows them all. */
    static final class Mistakes {
        private static final int MAX_SHOWN = 20;

        private final List<String> found = new ArrayList<>();

        /** Runs a check, and records the {@link IllegalArgumentException} if it throws one. */
        void check(int line, Runnable check) {
            try {
                check.run();
            } catch (IllegalArgumentException e) {
                found.add("line " + line + ": " + e.getMessage());
            }
            if (found.size() == MAX_SHOWN) {
                found.add("line " + line + ": the check stops here, after " + MAX_SHOWN + " mistakes");
                throwIfAny();
            }
        }

        void throwIfAny() {
            if (!found.isEmpty()) {
                throw new ScriptException(String.join("\n", found));
            }
        }
    }
}
