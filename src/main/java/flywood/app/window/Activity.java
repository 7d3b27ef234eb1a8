package flywood.app.window;

import flywood.io.Progress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Keeps how far the opening of a scene has come, for the window to show. Any thread may use it. */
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

    /** The one that has gone on longest. */
    synchronized Optional<Step> current() {
        return underWay.values().stream().findFirst();
    }
}
