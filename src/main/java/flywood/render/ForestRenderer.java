package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.Geometry;
import flywood.gl.Gpu;
import flywood.gl.GpuTimer;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.io.Resources;
import flywood.render.DrawSettings.Detail;
import flywood.render.Weather.Season;
import flywood.visibility.Cascades;
import flywood.visibility.Culling;
import flywood.visibility.TerrainTree;
import flywood.visibility.VisiblePatches.Surface;
import flywood.world.Camera;
import flywood.world.World;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world with OpenGL 3.3. Make it, use it and close it on one thread, with the same context current. The host
 * owns the window, the context and the loop.
 */
public final class ForestRenderer implements AutoCloseable {
    private static final int SAMPLES = 0;
    private static final Surface GROUND = new Surface(1, 0, 0, false);
    private static final Surface WATER = new Surface(GROUND.errorPixels(), 0, 0, true);
    private static final float SHELL_ERROR_PIXELS = 3;
    /** The canopy fades in from this share of the distance at which single trees end. */
    private static final float CANOPY_FADE = 0.9f;

    private final Thread thread = Thread.currentThread();
    private final Gpu gpu = new Gpu();
    private final Scope scope = new Scope();
    private final World world;
    private final Programs programs = scope.own(new Programs());
    private final ModelStore store = scope.own(new ModelStore(gpu));
    private final GpuTimer timer = scope.own(new GpuTimer());
    private final Geometry screen = scope.own(Geometry.screenTriangle(gpu));
    private final Texture noise = scope.own(Textures.ofData(gpu, Resources.texture("noise.png")));
    private final Matrix4f rayFromScreen = new Matrix4f();
    private final LandMaps land;
    private final TerrainTree terrainTree;
    private final Culling culling;
    private final Frame frame;
    private final TreePass trees;
    private final PatchSurface ground;
    private final PatchSurface water;
    private final PatchSurface shell;
    private @Nullable Woods woods;
    private @Nullable Canvas canvas;
    private float canopyMeters;
    private long selectNanos;
    private long submitNanos;
    private boolean closed;

    /** Uploads the land. Models, impostors and shaders follow when a frame first needs them. */
    public ForestRenderer(World world) {
        this.world = world;
        land = scope.own(new LandMaps(gpu, world));
        terrainTree = new TerrainTree(world);
        culling = new Culling(world.heightmap());
        frame = new Frame(programs, land, culling);
        trees = scope.own(new TreePass(gpu, frame, store));
        ground = scope.own(new PatchSurface(gpu, terrainTree, false));
        water = scope.own(new PatchSurface(gpu, terrainTree, false));
        shell = scope.own(new PatchSurface(gpu, terrainTree, true));
    }

    public void setWeather(Weather weather) {
        if (weather.hourOfDay() != frame.weather.hourOfDay()) {
            frame.daylight = new Daylight(weather.hourOfDay());
        }
        frame.weather = weather;
    }

    /** Sets the clock that wind, water and clouds move by. */
    public void setTime(double seconds) {
        frame.seconds = seconds;
    }

    /**
     * Draws a frame into the bound draw framebuffer, from its lower left corner. The colours are sRGB values, and the
     * same arguments, weather and time always give the same picture.
     */
    public void draw(Camera camera, int widthPixels, int heightPixels, DrawSettings settings) {
        checkUsable();
        if (widthPixels < 1 || heightPixels < 1) {
            return;
        }
        int hostFramebuffer = glGetInteger(GL_DRAW_FRAMEBUFFER_BINDING);
        int width = Math.max(1, Math.round(widthPixels * settings.resolutionScale()));
        int height = Math.max(1, Math.round(heightPixels * settings.resolutionScale()));
        frame.settings = settings;
        gpu.beginFrame();
        resetState();
        try {
            long start = System.nanoTime();
            Canvas target = canvas(width, height, frame.isFull() && settings.resolutionScale() < 2 ? SAMPLES : 0);
            Woods forest = woods();
            select(forest, camera, width, height);
            long selected = System.nanoTime();

            frame.laps.mark("choosing");
            timer.begin();
            drawShadows(forest);
            frame.laps.mark("shadows");
            beginPicture(target);
            drawTrees(forest);
            frame.laps.mark("impostors");
            drawGround();
            frame.laps.mark("ground");
            drawSky();
            frame.laps.mark("sky");
            drawWaterAndCanopy();
            frame.laps.mark("canopy");
            glDisable(GL_DEPTH_TEST);
            target.present(hostFramebuffer, widthPixels, heightPixels, programs, screen);
            frame.laps.mark("present");

            selectNanos = selected - start;
            submitNanos = System.nanoTime() - selected;
        } finally {
            timer.end();
            glBindFramebuffer(GL_FRAMEBUFFER, hostFramebuffer);
            glBindVertexArray(0);
            glUseProgram(0);
            glActiveTexture(GL_TEXTURE0);
        }
    }

    private void select(Woods forest, Camera camera, int width, int height) {
        DrawSettings settings = frame.settings;
        Camera chooser = settings.cullFrom() == null ? camera : settings.cullFrom();
        frame.chooser.perspective(chooser, chooser, width, height, 0);
        culling.begin(frame.chooser, settings.cull());
        boolean simplified = settings.detail() == Detail.AUTO;
        CanopyMap canopy = simplified || frame.isFull() ? forest.canopy() : null;
        frame.canopy = canopy;
        canopyMeters = canopy != null && simplified && world.treeCount() > 0
                ? canopy.solidFromMeters(frame.chooser)
                : Float.MAX_VALUE;
        float extent = forest.extentMeters();
        if (canopy != null) {
            float from = CANOPY_FADE * canopyMeters;
            shell.select(
                    frame.chooser,
                    culling,
                    new Surface(SHELL_ERROR_PIXELS, canopy.ceilingMeters(), 0.8f * from, false));
            if (frame.isFull() || shell.isVisible()) {
                canopy.follow(frame.chooser);
            }
            extent += 5 * canopy.ceilingMeters();
        }
        frame.camera.perspective(camera, chooser, width, height, terrainTree.clearanceMeters(camera, extent));
        forest.select(settings, canopyMeters);
        ground.select(frame.chooser, culling, GROUND);
        if (frame.isFull()) {
            water.select(frame.chooser, culling, WATER);
            if (frame.shadows == null) {
                frame.shadows = scope.own(new Shadows(gpu, world.heightmap(), frame.cascades));
            }
            frame.shadows.follow(frame.chooser, frame.toSun());
            for (int cascade = 0; cascade < Cascades.COUNT; cascade++) {
                forest.selectCasters(cascade, settings);
            }
        }
    }

    private void drawShadows(Woods forest) {
        Shadows shadows = frame.shadows;
        if (shadows != null && frame.isFull()) {
            for (int cascade = 0; cascade < Cascades.COUNT; cascade++) {
                shadows.beginCascade(cascade);
                forest.drawCasters(trees, cascade);
            }
            shadows.bind();
        }
    }

    private void beginPicture(Canvas target) {
        target.bind();
        glClearColor(0x9d / 255f, 0xbf / 255f, 0xe0 / 255f, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        Sampler.NOISE.bind(noise);
        land.bind();
        if (frame.canopy != null) {
            frame.canopy.bind();
        }
    }

    private void drawTrees(Woods forest) {
        glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        forest.draw(trees, frame.camera);
        glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    }

    private void drawGround() {
        if (ground.isVisible()) {
            frame.use(frame.isFull() ? Shader.TERRAIN_FULL : Shader.TERRAIN_PLAIN);
            ground.draw();
        }
    }

    private void drawSky() {
        if (frame.isFull()) {
            frame.use(Shader.SKY).set("rayFromScreen", frame.camera.rayFromScreen(rayFromScreen));
            screen.bind();
            gpu.drawElements(screen.indexCount());
        }
    }

    private void drawWaterAndCanopy() {
        glEnable(GL_BLEND);
        glDepthMask(false);
        if (frame.isFull() && water.isVisible()) {
            frame.use(Shader.WATER);
            water.draw();
        }
        if (frame.canopy != null && shell.isVisible()) {
            Program program = frame.use(frame.isFull() ? Shader.CANOPY_FULL : Shader.CANOPY_PLAIN);
            program.set("canopyFromMeters", CANOPY_FADE * canopyMeters);
            program.set("canopySolidMeters", canopyMeters - frame.canopy.ceilingMeters() / 2);
            program.set("shellSlack", SHELL_ERROR_PIXELS / frame.chooser.pixelsPerMeter(1));
            shell.draw();
        }
        glDepthMask(true);
        glDisable(GL_BLEND);
    }

    private static void resetState() {
        glDisable(GL_BLEND);
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_STENCIL_TEST);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDepthMask(true);
        glColorMask(true, true, true, true);
        glCullFace(GL_BACK);
        glFrontFace(GL_CCW);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    }

    private Canvas canvas(int width, int height, int samples) {
        if (canvas != null && !canvas.fits(width, height, samples)) {
            canvas.close();
            canvas = null;
        }
        if (canvas == null) {
            canvas = new Canvas(gpu, width, height, samples);
        }
        return canvas;
    }

    private Woods woods() {
        Season season = frame.isFull() ? frame.weather.season() : Season.SUMMER;
        if (woods != null && !woods.isFor(season)) {
            woods.close();
            woods = null;
        }
        if (woods == null) {
            woods = new Woods(gpu, programs, store, world, season, frame);
        }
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
                selectNanos / 1e6,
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
