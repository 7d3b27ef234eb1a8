package flywood.internal.visibility;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** A growing list of ints in native memory, ready for GL to read. Once it has grown, it allocates nothing. */
final class DirectInts {
    private IntBuffer writer = allocate(1024);
    private IntBuffer reader = writer.duplicate();

    private static IntBuffer allocate(int ints) {
        return ByteBuffer.allocateDirect(Math.multiplyExact(ints, Integer.BYTES))
                .order(ByteOrder.nativeOrder())
                .asIntBuffer();
    }

    void clear() {
        writer.clear();
    }

    /** Returns the buffer to append to, with room for {@code more}. */
    IntBuffer withRoom(int more) {
        if (writer.remaining() < more) {
            writer = allocate(writer.position() + more + writer.capacity()).put(writer.flip());
            reader = writer.duplicate();
        }
        return writer;
    }

    int size() {
        return writer.position();
    }

    IntBuffer contents() {
        return reader.clear().limit(size());
    }
}
