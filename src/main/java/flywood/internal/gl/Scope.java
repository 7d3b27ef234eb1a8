package flywood.internal.gl;

import java.util.ArrayDeque;
import java.util.Deque;

/** Owns several GL objects and closes them together, newest first. */
public final class Scope implements GlObject {
    private final Deque<GlObject> owned = new ArrayDeque<>();

    public <T extends GlObject> T own(T object) {
        owned.push(object);
        return object;
    }

    @Override
    public void close() {
        while (!owned.isEmpty()) {
            owned.pop().close();
        }
    }
}
