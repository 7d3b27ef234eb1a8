package flywood.app;

import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.glGetString;

import flywood.app.window.GlfwContext;
import flywood.gl.GlException;
import org.lwjgl.system.Platform;

/**
 * An OpenGL 3.3 core context with no window, which is current on the thread that opens it. It has no usable default
 * framebuffer, so draw into a framebuffer object.
 */
public final class HeadlessContext implements AutoCloseable {
    private final Runnable release;

    private HeadlessContext(Runnable release) {
        this.release = release;
    }

    /**
     * Opens a context. On Linux this needs no display, and a process that has opened a window must not also call it,
     * because GLX and EGL contexts do not mix.
     *
     * @throws GlException if no driver offers OpenGL 3.3
     */
    public static HeadlessContext open() {
        if (Platform.get() == Platform.WINDOWS || Platform.get() == Platform.MACOSX) {
            return new HeadlessContext(GlfwContext.hidden()::close);
        }
        return new HeadlessContext(EglContext.open()::close);
    }

    /** Returns the driver's name for the device that draws. */
    public String renderer() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    @Override
    public void close() {
        release.run();
    }
}
