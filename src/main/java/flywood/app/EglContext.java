package flywood.app;

import static org.lwjgl.egl.EGL10.EGL_EXTENSIONS;
import static org.lwjgl.egl.EGL10.EGL_NONE;
import static org.lwjgl.egl.EGL10.EGL_NO_CONTEXT;
import static org.lwjgl.egl.EGL10.EGL_NO_DISPLAY;
import static org.lwjgl.egl.EGL10.EGL_NO_SURFACE;
import static org.lwjgl.egl.EGL10.EGL_PBUFFER_BIT;
import static org.lwjgl.egl.EGL10.EGL_SURFACE_TYPE;
import static org.lwjgl.egl.EGL10.eglChooseConfig;
import static org.lwjgl.egl.EGL10.eglCreateContext;
import static org.lwjgl.egl.EGL10.eglDestroyContext;
import static org.lwjgl.egl.EGL10.eglInitialize;
import static org.lwjgl.egl.EGL10.eglMakeCurrent;
import static org.lwjgl.egl.EGL10.eglTerminate;
import static org.lwjgl.egl.EGL12.EGL_RENDERABLE_TYPE;
import static org.lwjgl.egl.EGL12.eglBindAPI;
import static org.lwjgl.egl.EGL12.eglReleaseThread;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_API;
import static org.lwjgl.egl.EGL14.EGL_OPENGL_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MAJOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_MINOR_VERSION;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT;
import static org.lwjgl.egl.EGL15.EGL_CONTEXT_OPENGL_PROFILE_MASK;
import static org.lwjgl.egl.EXTDeviceEnumeration.eglQueryDevicesEXT;
import static org.lwjgl.egl.EXTDeviceQuery.eglQueryDeviceStringEXT;
import static org.lwjgl.egl.EXTPlatformBase.eglGetPlatformDisplayEXT;
import static org.lwjgl.egl.EXTPlatformDevice.EGL_PLATFORM_DEVICE_EXT;

import flywood.gl.GlException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryStack;

/** An OpenGL context with no surface, opened directly on a device, so that it needs no display server. */
final class EglContext implements AutoCloseable {
    private static final int MAX_DEVICES = 32;

    private final long display;
    private final long context;

    private EglContext(long display, long context) {
        this.display = display;
        this.context = context;
    }

    static EglContext open() {
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        try {
            for (long device : devicesHardwareFirst()) {
                EglContext opened = tryDevice(device);
                if (opened != null) {
                    GL.createCapabilities(true);
                    return opened;
                }
            }
        } catch (LinkageError | IllegalStateException missingLibrary) {
            throw unavailable("the EGL or GL library cannot be loaded");
        }
        throw unavailable("no graphics driver here offers it");
    }

    private static GlException unavailable(String cause) {
        return new GlException("OpenGL 3.3 is not available: " + cause
                + " (on Debian or Ubuntu, install libegl1, libegl-mesa0, libgl1 and libgl1-mesa-dri)");
    }

    private static List<Long> devicesHardwareFirst() {
        List<Long> devices = new ArrayList<>();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer found = stack.mallocPointer(MAX_DEVICES);
            int[] count = {0};
            if (EGL.getCapabilities().eglQueryDevicesEXT != 0 && eglQueryDevicesEXT(found, count)) {
                for (int i = 0; i < count[0]; i++) {
                    devices.add(found.get(i));
                }
            }
        }
        devices.sort(Comparator.comparing(EglContext::isSoftware));
        return devices;
    }

    private static boolean isSoftware(long device) {
        return String.valueOf(eglQueryDeviceStringEXT(device, EGL_EXTENSIONS)).contains("EGL_MESA_device_software");
    }

    private static @Nullable EglContext tryDevice(long device) {
        int[] wantedConfig = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        int[] wantedContext = {
            EGL_CONTEXT_MAJOR_VERSION,
            3,
            EGL_CONTEXT_MINOR_VERSION,
            3,
            EGL_CONTEXT_OPENGL_PROFILE_MASK,
            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
            EGL_NONE
        };
        try (MemoryStack stack = MemoryStack.stackPush()) {
            long display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, new int[] {EGL_NONE});
            PointerBuffer config = stack.mallocPointer(1);
            int[] configs = {0};
            if (display == EGL_NO_DISPLAY
                    || !eglInitialize(display, new int[1], new int[1])
                    || !eglBindAPI(EGL_OPENGL_API)
                    || !eglChooseConfig(display, wantedConfig, config, configs)
                    || configs[0] == 0) {
                return null;
            }
            long context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, wantedContext);
            if (context == EGL_NO_CONTEXT) {
                return null;
            }
            if (!eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
                eglDestroyContext(display, context);
                return null;
            }
            return new EglContext(display, context);
        }
    }

    /**
     * Destroys the context and terminates the display, because NVIDIA's driver crashes if the process exits with a
     * display open. A context that is current on another thread stays usable until it is released.
     */
    @Override
    public void close() {
        GL.setCapabilities(null);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
        eglTerminate(display);
        eglReleaseThread();
    }
}
