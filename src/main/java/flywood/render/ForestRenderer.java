package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Gpu;
import flywood.gl.GpuTimer;
import flywood.gl.Scope;
import flywood.render.DrawSettings.Detail;
import flywood.visibility.TerrainTree;
import flywood.world.Block;
import flywood.world.Camera;
import flywood.world.Weather;
import flywood.world.Weather.Season;
import flywood.world.World;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world with OpenGL 3.3. Make it, use it and close it on one thread, with the same context current. The host
 * owns the window, the context and the loop.
 */
public final class ForestRenderer implements AutoCloseable {
    private static final float OVERVIEW_PIXELS = 1280;

    private final Thread thread = Thread.currentThread();
    private final Gpu gpu = new Gpu();
    private final Scope scope = new Scope();
    private final World world;
    private final Programs programs = scope.own(new Programs());
    private final ModelStore store = scope.own(new ModelStore(gpu));
    private final GpuTimer timer = scope.own(new GpuTimer());
    private final TerrainTree terrainTree;
    private final Frame frame;
    private final TreePass trees;
    private final LandPass land;
    private final CanopyPass canopy;
    private @Nullable Woods woods;
    private @Nullable Canvas canvas;
    private long groundRevision;
    private long submitNanos;
    private boolean closed;

    /** Uploads the land. Models, impostors and shaders follow when a frame first needs them. */
    public ForestRenderer(World world) {
        this.world = world;
        LandMaps maps = scope.own(new LandMaps(gpu, world));
        terrainTree = new TerrainTree(world);
        groundRevision = world.groundChanges().revision();
        frame = scope.own(new Frame(gpu, programs, maps, world));
        trees = scope.own(new TreePass(gpu, frame, store));
        land = scope.own(new LandPass(gpu, frame, terrainTree));
        canopy = scope.own(new CanopyPass(gpu, frame, terrainTree));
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
     * Draws a frame into the bound draw framebuffer, from its lower left corner. The colours are sRGB values, and the
     * same arguments, weather and time always give the same picture. It sets the GL state that it needs, and leaves the
     * viewport, depth test, culling, blending and clear colour as it last used them.
     */
    public void draw(Camera camera, int widthPixels, int heightPixels, DrawSettings settings) {
        drawTile(camera, widthPixels, heightPixels, new Block(0, 0, widthPixels - 1, heightPixels - 1), settings);
    }

    /**
     * Draws as {@link #draw} does, but only some pixels of a picture, which may be larger than the driver allows. Rows
     * count from the bottom. Smoothing reads two pixels to each side, so tiles should overlap by that much.
     */
    public void drawTile(Camera camera, int wholeWidth, int wholeHeight, Block pixels, DrawSettings settings) {
        checkUsable();
        if (pixels.columns() < 1 || pixels.rows() < 1) {
            return;
        }
        int hostFramebuffer = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        long start = System.nanoTime();
        begin(settings);
        boolean whole = pixels.columns() == wholeWidth && pixels.rows() == wholeHeight;
        try (Canvas overview = whole || !frame.isFull() ? null : overview(camera, wholeWidth, wholeHeight)) {
            frame.settings = settings;
            Canvas target = canvas(scaled(pixels.columns()), scaled(pixels.rows()));
            paint(target, camera, wholeWidth, wholeHeight, pixels, overview);
            target.present(frame, hostFramebuffer, pixels.columns(), pixels.rows());
            frame.laps.mark("present");
            submitNanos = System.nanoTime() - start - frame.choosingNanos;
        } finally {
            end(hostFramebuffer);
        }
    }

    /**
     * Does a small part of what the next frame would otherwise wait for, such as baking impostors for a new world or
     * season, and returns the share that is done. Call it until that is 1 to show progress; it is never required.
     */
    public double prepare(DrawSettings settings) {
        checkUsable();
        int hostFramebuffer = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        frame.settings = settings;
        resetState();
        try {
            return settings.detail() == Detail.AUTO || frame.isFull() ? woods().prepare() : 1;
        } finally {
            end(hostFramebuffer);
        }
    }

    private void begin(DrawSettings settings) {
        frame.settings = settings;
        frame.choosingNanos = 0;
        gpu.beginFrame();
        resetState();
    }

    private void end(int hostFramebuffer) {
        timer.end();
        glBindFramebuffer(GL_FRAMEBUFFER, hostFramebuffer);
        glBindVertexArray(0);
        glUseProgram(0);
        glActiveTexture(GL_TEXTURE0);
    }

    /** A small picture of the whole, so that the water of every tile mirrors the same things. */
    private Canvas overview(Camera camera, int wholeWidth, int wholeHeight) {
        float scale = Math.min(1, OVERVIEW_PIXELS / Math.max(wholeWidth, wholeHeight));
        frame.settings = frame.settings.withResolutionScale(scale).withDetail(Detail.AUTO);
        Canvas overview = new Canvas(gpu, scaled(wholeWidth), scaled(wholeHeight));
        paint(overview, camera, wholeWidth, wholeHeight, new Block(0, 0, wholeWidth - 1, wholeHeight - 1), null);
        timer.end();
        resetState();
        return overview;
    }

    private int scaled(int pixels) {
        return Math.max(1, Math.round(pixels * frame.settings.resolutionScale()));
    }

    /** The frame. */
    private void paint(
            Canvas target, Camera camera, int wholeWidth, int wholeHeight, Block pixels, @Nullable Canvas overview) {
        frame.beginChoosing();
        catchUpWithGround();
        Woods forest = woods();
        select(forest, camera, wholeWidth, wholeHeight, pixels);
        frame.endChoosing();

        timer.begin();
        frame.bindMaps();
        forest.drawShadows(trees);
        frame.laps.mark("shadows");
        target.beginSurfaces();
        forest.draw(trees, target);
        target.beginPicture();
        lightTrees();
        frame.laps.mark("lighting");
        land.drawGround();
        frame.laps.mark("ground");
        drawSky();
        frame.laps.mark("sky");
        setBlending(true);
        land.drawWater(target, overview);
        frame.laps.mark("water");
        canopy.draw();
        frame.laps.mark("canopy");
        setBlending(false);
        land.drawSection();
    }

    private void catchUpWithGround() {
        if (groundRevision != world.groundChanges().revision()) {
            Block samples = world.groundChanges().since(groundRevision).stream()
                    .reduce(Block::with)
                    .orElseThrow();
            frame.refreshGround(samples);
            terrainTree.refresh(samples);
            groundRevision = world.groundChanges().revision();
        }
    }

    private void select(Woods forest, Camera camera, int wholeWidth, int wholeHeight, Block pixels) {
        DrawSettings settings = frame.settings;
        int width = scaled(wholeWidth);
        int height = scaled(wholeHeight);
        Camera chooser = settings.cullFrom() == null ? camera : settings.cullFrom();
        frame.chooser.through(chooser, chooser, width, height, 0).crop(pixels, wholeWidth, wholeHeight);
        frame.tileCorner.set(pixels.firstColumn(), pixels.firstRow()).mul(settings.resolutionScale());
        frame.culling.begin(frame.chooser, settings.cull());
        // With parallel rays no tree is further off than another, so none is left to the far canopy.
        boolean simplified =
                settings.detail() == Detail.AUTO && world.treeCount() > 0 && !frame.chooser.isOrthographic();
        // The full look reads the canopy's maps for shade, even where it does not draw them.
        CanopyMap map = simplified || frame.isFull() ? forest.canopy() : null;
        float singleTreesMeters = canopy.select(simplified ? map : null);
        frame.follow(frame.isFull() || canopy.isVisible() ? map : null, Math.round(height / frame.supersampling()));
        frame.camera
                .through(camera, chooser, width, height, terrainTree.clearanceMeters(camera, forest.extentMeters()))
                .crop(pixels, wholeWidth, wholeHeight);
        forest.select(singleTreesMeters);
        land.select();
    }

    /** The screen's triangle lies at the far plane, so this depth test picks out the pixels that trees cover. */
    private void lightTrees() {
        glDepthFunc(GL_GREATER);
        glDepthMask(false);
        frame.use(frame.isFull() ? Shader.LIGHTING_FULL : Shader.LIGHTING_PLAIN);
        frame.drawScreen();
        glDepthMask(true);
        glDepthFunc(GL_LEQUAL);
    }

    private void drawSky() {
        if (frame.isFull()) {
            frame.use(Shader.SKY);
            frame.drawScreen();
        }
    }

    private static void setBlending(boolean on) {
        if (on) {
            glEnable(GL_BLEND);
        } else {
            glDisable(GL_BLEND);
        }
        glDepthMask(!on);
    }

    private static void resetState() {
        setBlending(false);
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_STENCIL_TEST);
        glDisable(GL_FRAMEBUFFER_SRGB);
        glClearDepth(1);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glColorMask(true, true, true, true);
        glCullFace(GL_BACK);
        glFrontFace(GL_CCW);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }

    private Canvas canvas(int width, int height) {
        if (canvas != null && !canvas.fits(width, height)) {
            canvas.close();
            canvas = null;
        }
        if (canvas == null) {
            canvas = new Canvas(gpu, width, height);
        }
        return canvas;
    }

    private Woods woods() {
        if (woods != null && !woods.isCurrent()) {
            woods.close();
            woods = null;
        }
        if (woods == null) {
            woods = new Woods(gpu, programs, store, world, frame);
        }
        woods.setSeason(frame.isFull() ? frame.weather().season() : Season.SUMMER);
        woods.catchUp();
        return woods;
    }

    /** Draws as {@link #draw} does, but waits for the GPU after each pass, and gives each one's milliseconds. */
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
                woods == null ? 0 : woods.treesDrawn(),
                woods != null && woods.isLimited(),
                gpu.uploadedBytes(),
                gpu.heldBytes());
    }

    /** Uses the shaders in a folder from now on. If one is broken, the old ones stay, and this gives its file and line. */
    public Optional<String> reloadShaders(Path folder) {
        checkUsable();
        return programs.reload(folder);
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
            if (woods != null) {
                woods.close();
            }
            if (canvas != null) {
                canvas.close();
            }
            scope.close();
            closed = true;
        }
    }
}
