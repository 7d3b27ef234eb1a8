package flywood.app;

import static org.lwjgl.opengl.GL11C.GL_RENDERER;
import static org.lwjgl.opengl.GL11C.glGetString;

import flywood.app.window.GlfwContext;
import flywood.gl.GlException;
import org.lwjgl.system.Platform;

/**
 * An OpenGL 3.3 core context with nothing to show, current on the thread that opens it. It has no default framebuffer
 * to rely on: draw into a framebuffer object.
 */
public final class HeadlessContext implements AutoCloseable {
    private final Runnable release;

    private HeadlessContext(Runnable release) {
        this.release = release;
    }

    /**
     * On Linux this needs no display. A process that has opened a window there must not also call this, because GLX and
     * EGL contexts do not mix.
     *
     * @throws GlException if no driver offers OpenGL 3.3
     */
    public static HeadlessContext open() {
        if (Platform.get() == Platform.WINDOWS || Platform.get() == Platform.MACOSX) {
            return new HeadlessContext(GlfwContext.hidden()::close);
        }
        return new HeadlessContext(EglContext.open()::close);
    }

    /** The driver's name for the device that draws. */
    public String renderer() {
        return String.valueOf(glGetString(GL_RENDERER));
    }

    @Override
    public void close() {
        release.run();
    }
}
