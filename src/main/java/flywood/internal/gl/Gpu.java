package flywood.internal.gl;

import static org.lwjgl.opengl.GL33C.*;

/** Issues every draw call, and counts calls, triangles, uploaded bytes and GPU memory. Indices are 32-bit. */
public final class Gpu {
    private int drawCalls;
    private long triangles;
    private long uploadedBytes;
    private long heldBytes;

    /** Returns whether the current context's driver draws on the CPU. */
    public static boolean isSoftware() {
        return String.valueOf(glGetString(GL_RENDERER)).matches("(?i).*(llvmpipe|softpipe|software).*");
    }

    public void drawElements(int indexCount) {
        glDrawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0);
        drawCalls++;
        triangles += indexCount / 3;
    }

    public void drawElementsInstanced(int indexCount, int instances) {
        glDrawElementsInstanced(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0, instances);
        drawCalls++;
        triangles += (long) instances * (indexCount / 3);
    }

    /** Restarts the counts of calls, triangles and uploads. */
    public void beginFrame() {
        drawCalls = 0;
        triangles = 0;
        uploadedBytes = 0;
    }

    void uploaded(long bytes) {
        uploadedBytes += bytes;
    }

    void held(long moreBytes) {
        heldBytes += moreBytes;
    }

    public int drawCalls() {
        return drawCalls;
    }

    public long triangles() {
        return triangles;
    }

    public long uploadedBytes() {
        return uploadedBytes;
    }

    /** Returns the GPU memory of every live buffer and texture. */
    public long heldBytes() {
        return heldBytes;
    }
}
