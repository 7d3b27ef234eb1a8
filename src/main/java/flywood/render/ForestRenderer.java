package flywood.render;

import flywood.gl.Gpu;
import flywood.gl.GpuTimer;
import flywood.gl.HostState;
import flywood.gl.Scope;
import flywood.world.Block;
import flywood.world.Camera;
import flywood.world.Weather;
import flywood.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world with OpenGL 3.3, and follows its changes. Make it, use it and close it on one thread, with the same
 * context current. The host owns the window, the context and the loop; every method puts the host's GL state back.
 */
public final class ForestRenderer implements AutoCloseable {
    private final Thread thread = Thread.currentThread();
    private final HostState host = new HostState(Sampler.UNITS);
    private final Gpu gpu = new Gpu();
    private final Scope scope = new Scope();
    private final Programs programs;
    private final GpuTimer timer = scope.own(new GpuTimer());
    private final Passes passes;
    private final Frame frame;
    private @Nullable Composer composer;
    private long submitNanos;
    private boolean linearOutput;
    private boolean closed;

    /**
     * Uploads the land, and takes the world's weather. Models, impostors and shaders follow when a frame needs them.
     *
     * @throws flywood.gl.GlException if the current context is older than OpenGL 3.3
     */
    public ForestRenderer(World world) {
        // A shader that may discard is slower, so only a world with a cutout gets one.
        programs = scope.own(new Programs(world.cutout().isEmpty() ? List.of() : List.of("CUTOUT")));
        host.setAside();
        try {
            passes = scope.own(new Passes(gpu, programs, timer, world));
        } finally {
            host.restore();
        }
        frame = passes.frame;
        frame.setWeather(world.weather());
    }

    /** Sets the light and air of the full look. A new season takes a moment, as its impostors are baked. */
    public void setWeather(Weather weather) {
        checkUsable();
        frame.setWeather(weather);
    }

    /** Sets the clock that wind, water and clouds move by. */
    public void setTime(double seconds) {
        checkUsable();
        if (!Double.isFinite(seconds)) {
            throw new IllegalArgumentException("the time must be finite");
        }
        frame.seconds = seconds;
    }

    /**
     * Has {@link #draw(HostCamera, DrawSettings)} write linear light, 0 to 1, and not sRGB values. It is for a host that
     * draws to a buffer of floats, and encodes the picture afterwards.
     */
    public void setLinearOutput(boolean linear) {
        checkUsable();
        linearOutput = linear;
    }

    /**
     * Draws the forest among a host's own objects, into the viewport of the bound draw framebuffer. It tests and writes
     * depth in the host's projection, so those objects may be drawn before or after. The sky is at the far plane, and
     * land beyond that plane just inside it. The colours are sRGB values.
     */
    public void draw(HostCamera camera, DrawSettings settings) {
        long start = begin();
        try {
            int width = host.viewportWidth();
            int height = host.viewportHeight();
            Shot shot = Shot.whole(camera.camera(), width, height, camera.clipFromMap());
            if (!shot.isEmpty()) {
                Canvas canvas = passes.paint(shot, settings);
                composer(width, height).compose(frame, canvas, camera, host, linearOutput);
            }
        } finally {
            end(start);
        }
    }

    /**
     * Draws a whole picture into the bound draw framebuffer, from its lower left corner, and leaves its depth alone. The
     * colours are sRGB values, and the same world, arguments, weather and time always give the same picture.
     */
    public void draw(Camera camera, int widthPixels, int heightPixels, DrawSettings settings) {
        drawTile(camera, widthPixels, heightPixels, new Block(0, 0, widthPixels - 1, heightPixels - 1), settings);
    }

    /**
     * Draws as {@link #draw(Camera, int, int, DrawSettings)} does, but only some pixels of a picture, which may be larger than the driver allows. Rows
     * count from the bottom. Smoothing reads two pixels to each side, so tiles should overlap by that much.
     */
    public void drawTile(Camera camera, int wholeWidth, int wholeHeight, Block pixels, DrawSettings settings) {
        long start = begin();
        try {
            Shot shot = new Shot(camera, wholeWidth, wholeHeight, pixels, null);
            if (!shot.isEmpty()) {
                Canvas canvas = passes.paint(shot, settings);
                host.bindTarget();
                canvas.present(frame, pixels.columns(), pixels.rows(), !host.isMultisampled());
                frame.laps.mark("present");
            }
        } finally {
            end(start);
        }
    }

    /**
     * Does a small part of what the next frame would otherwise wait for, such as baking impostors for a new world or
     * season, and returns the share that is done. Call it until that is 1 to show progress; it is never required.
     */
    public double prepare(DrawSettings settings) {
        long start = begin();
        try {
            return passes.prepare(settings);
        } finally {
            end(start);
        }
    }

    private long begin() {
        checkUsable();
        long start = System.nanoTime();
        host.setAside();
        frame.choosingNanos = 0;
        gpu.beginFrame();
        return start;
    }

    private void end(long startNanos) {
        timer.end();
        host.restore();
        submitNanos = System.nanoTime() - startNanos - frame.choosingNanos;
    }

    private Composer composer(int width, int height) {
        if (composer != null && !composer.fits(width, height)) {
            composer.close();
            composer = null;
        }
        if (composer == null) {
            composer = new Composer(gpu, width, height);
        }
        return composer;
    }

    /** Draws as {@link #draw(Camera, int, int, DrawSettings)} does, but waits for the GPU after each pass, and gives each one's milliseconds. */
    public Map<String, Double> timePasses(Camera camera, int widthPixels, int heightPixels, DrawSettings settings) {
        return frame.laps.of(() -> draw(camera, widthPixels, heightPixels, settings));
    }

    /** What the last frame cost. */
    public FrameStats stats() {
        checkUsable();
        return new FrameStats(
                frame.choosingNanos / 1e6,
                submitNanos / 1e6,
                timer.milliseconds(),
                gpu.drawCalls(),
                gpu.triangles(),
                passes.treesDrawn(),
                passes.isLimited(),
                gpu.uploadedBytes(),
                gpu.heldBytes());
    }

    /** Uses the shaders in a folder from now on. If one is broken, the old ones stay, and this gives its file and line. */
    public Optional<String> reloadShaders(Path folder) {
        checkUsable();
        host.setAside();
        try {
            return programs.reload(folder);
        } finally {
            host.restore();
        }
    }

    private void checkUsable() {
        if (closed || !Thread.currentThread().equals(thread)) {
            throw new IllegalStateException(
                    closed ? "this renderer is closed" : "a renderer works only on the thread that made it");
        }
    }

    /** Deletes every GL object that the renderer made. Closing again does nothing. */
    @Override
    public void close() {
        if (!closed) {
            checkUsable();
            if (composer != null) {
                composer.close();
            }
            scope.close();
            closed = true;
        }
    }
}
