package flywood.internal.render.target;

import flywood.internal.gl.GlObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Keeps render targets of the two sizes that were last asked for, so that a host with a main view and a map reallocates
 * nothing. The older one is freed once it has gone unused for a while, as after a window is resized.
 */
public final class TargetCache<T extends GlObject> implements GlObject {
    private static final int MAX_IDLE_FRAMES = 60;

    @FunctionalInterface
    public interface Factory<T> {
        T create(int width, int height);
    }

    private record Entry<T>(int width, int height, T target) {}

    private final Factory<T> factory;
    /** The one that was used last comes first. */
    private final List<Entry<T>> entries = new ArrayList<>();

    private int idleFrames;

    public TargetCache(Factory<T> factory) {
        this.factory = factory;
    }

    public T get(int width, int height) {
        if (!fits(0, width, height)) {
            if (!fits(1, width, height)) {
                keep(1);
                entries.add(new Entry<>(width, height, factory.create(width, height)));
            }
            Collections.reverse(entries);
            idleFrames = 0;
        } else if (++idleFrames > MAX_IDLE_FRAMES) {
            keep(1);
        }
        return entries.get(0).target();
    }

    private boolean fits(int index, int width, int height) {
        return index < entries.size()
                && entries.get(index).width() == width
                && entries.get(index).height() == height;
    }

    private void keep(int count) {
        while (entries.size() > count) {
            entries.remove(count).target().close();
        }
    }

    @Override
    public void close() {
        keep(0);
    }
}
