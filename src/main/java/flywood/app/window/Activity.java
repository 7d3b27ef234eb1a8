package flywood.app.window;

import flywood.io.Progress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Tracks the progress of opening a scene, for the window to show. Any thread may use it. */
public final class Activity implements Progress {
    record Step(String name, double shareDone) {}

    private final Map<String, Step> underWay = new LinkedHashMap<>();

    @Override
    public synchronized void report(String activity, double shareDone) {
        if (shareDone < 1) {
            underWay.put(activity, new Step(activity, shareDone));
        } else {
            underWay.remove(activity);
        }
    }

    /** Returns the step that has been running longest. */
    synchronized Optional<Step> current() {
        return underWay.values().stream().findFirst();
    }
}
