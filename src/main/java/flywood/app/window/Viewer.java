package flywood.app.window;

import static flywood.app.window.Bindings.nameOf;
import static org.lwjgl.opengl.GL33C.*;

import flywood.play.Command;
import flywood.play.Game;
import flywood.play.Input;
import flywood.play.Loop;
import flywood.render.DrawSettings;
import flywood.render.DrawSettings.Look;
import flywood.render.ForestRenderer;
import flywood.ui.Figures;
import flywood.ui.Notice;
import flywood.ui.Overlay;
import flywood.ui.Readout;
import flywood.ui.Screen;
import flywood.world.Camera;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The window's life: take input, run the ticks that are due, draw a frame. */
public final class Viewer {
    private static final double READOUT_SECONDS = 0.25;
    private static final long WAITING_FRAME_MILLIS = 100;

    private final Window window;
    private final Overlay overlay;
    private final Stages stages;
    private final Notices notices;
    private final Screenshots screenshots;
    private final Controls controls;
    private final Switches switches;
    private final Pacing pacing;
    private final @Nullable ShaderWatch shaderWatch;
    private final Loop loop = new Loop(this::obey, this::tick);
    private final long startNanos = System.nanoTime();

    private boolean wantsScreenshot;
    private @Nullable Stage shadersLoadedInto;
    private int shaderChangesLoaded;
    private List<Notice> shownNotices = List.of();
    private double readoutAtSeconds = -READOUT_SECONDS;
    private int framesSinceReadout;

    private Viewer(Launch launch, Window window, Overlay overlay, Stages stages, Notices notices, Screenshots shots) {
        this.window = window;
        this.overlay = overlay;
        this.stages = stages;
        this.notices = notices;
        screenshots = shots;
        controls = new Controls(window, overlay);
        switches = new Switches(launch.settings(), launch.weather(), launch.adaptResolution());
        boolean software = String.valueOf(glGetString(GL_RENDERER)).matches("(?i).*(llvmpipe|softpipe|software).*");
        pacing = new Pacing(
                request(),
                new ResolutionGovernor(launch.targetFramesPerSecond(), software, glGetInteger(GL_MAX_TEXTURE_SIZE)));
        String checkout = System.getProperty("flywood.checkout");
        shaderWatch = checkout == null ? null : new ShaderWatch(Path.of(checkout, "shaders"));
    }

    /** Opens the window and returns when it is closed. Each screenshot's name and camera go to {@code out}. */
    public static void run(Launch launch, PrintWriter out) {
        Notices notices = new Notices();
        try (Window window = new Window(launch.width(), launch.height());
                Overlay overlay = new Overlay(Bindings.help())) {
            if (awaitFirstScene(launch, window, overlay)) {
                try (Stages stages = new Stages(launch);
                        Screenshots screenshots = new Screenshots(out, notices::tell)) {
                    new Viewer(launch, window, overlay, stages, notices, screenshots).fly();
                }
            }
        }
    }

    /** False if the window was closed first. */
    private static boolean awaitFirstScene(Launch launch, Window window, Overlay overlay) {
        long start = System.nanoTime();
        CompletableFuture<?> scene = launch.firstScene();
        while (window.isOpen()) {
            boolean done = scene.isDone();
            if (!window.isMinimised()) {
                bindWindow(window.screen());
                String activity = done ? "Preparing the first frame" : "Growing the forest";
                overlay.drawWaiting(window.screen(), activity, (System.nanoTime() - start) * 1e-9);
                window.swapBuffers();
            }
            if (done) {
                return true;
            }
            // Drawing seldom leaves the cores to the forest.
            scene.handle((result, failure) -> true)
                    .completeOnTimeout(false, WAITING_FRAME_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
            window.pollEvents();
        }
        return false;
    }

    private void fly() {
        window.holdMouse(window.isFocused());
        while (window.isOpen()) {
            window.pollEvents();
            long nanos = System.nanoTime() - startNanos;
            controls.postTo(loop, nanos);
            loop.advanceTo(nanos);
            updateStages();
            reloadChangedShaders();
            if (!window.isMinimised()) {
                drawFrame();
                window.swapBuffers();
            }
        }
    }

    private void tick() {
        stages.shown().game().tick();
    }

    private void obey(Input input) {
        Command command = input.command();
        Game game = stages.shown().game();
        switch (command) {
            case TOGGLE_DRAW -> switches.toggleDraw();
            case TOGGLE_CULL, TOGGLE_DETAIL, TOGGLE_LOOK, FREEZE_CULLING, COLOR_BY_LEVEL, ADAPT_RESOLUTION ->
                notices.tell(
                        stages.wantsLesson()
                                ? "The lesson draws every tree whole; " + nameOf(Command.TOGGLE_LESSON) + " leaves it"
                                : switches.flip(command, game.camera(1)));
            case TOGGLE_LESSON -> stages.toggleLesson();
            case CHANGE_TREES -> resizeLesson(stages.wantedLesson().withTreesStepped(input.number(0) > 0));
            case CHANGE_MESH -> resizeLesson(stages.wantedLesson().withMeshStepped(input.number(0) > 0));
            case TOGGLE_HELP -> overlay.toggleHelp();
            case TOGGLE_OVERLAY -> overlay.togglePanels();
            case TOGGLE_FULLSCREEN -> window.toggleFullscreen();
            case TOGGLE_VSYNC -> {
                window.setVsync(!window.vsync());
                notices.tell("Vsync " + Figures.onOff(window.vsync()));
            }
            case CAPTURE_MOUSE -> window.holdMouse(true);
            case FREE_MOUSE -> {
                window.holdMouse(false);
                overlay.closeHelp();
            }
            case SCREENSHOT -> wantsScreenshot = true;
            case QUIT -> window.askToClose();
            default -> game.obey(input);
        }
    }

    private void resizeLesson(Lesson lesson) {
        if (stages.wantsLesson()) {
            stages.want(lesson);
        } else {
            notices.tell("That key is for the lesson; " + nameOf(Command.TOGGLE_LESSON) + " enters it");
        }
    }

    private void updateStages() {
        try {
            stages.update();
        } catch (CompletionException e) {
            notices.tell(new Notice(Notice.Tone.ERROR, "That scene could not be made: " + e.getCause()));
        }
    }

    private void reloadChangedShaders() {
        int changes = shaderWatch == null ? 0 : shaderWatch.changes(seconds());
        Stage stage = stages.shown();
        if (shaderWatch != null
                && changes > 0
                && (changes != shaderChangesLoaded || !stage.equals(shadersLoadedInto))) {
            shaderChangesLoaded = changes;
            shadersLoadedInto = stage;
            String error = stage.renderer().reloadShaders(shaderWatch.folder()).orElse(null);
            notices.setShaderError(error);
            notices.tell(error == null ? "Shaders reloaded" : "The last working shaders stay in use");
        }
    }

    private Pacing.Request request() {
        Stage stage = stages.shown();
        return new Pacing.Request(
                stage.world(),
                switches.settings(stage.isLesson()),
                switches.weatherToDraw(stage.game().weather(), seconds()),
                window.screen(),
                shaderChangesLoaded,
                switches.adaptsResolution(stage.isLesson()));
    }

    private void drawFrame() {
        Pacing.Request request = request();
        Camera camera = stages.shown().game().camera(loop.blend());
        DrawSettings settings = pacing.plan(request, camera, seconds());
        if (wantsScreenshot) {
            drawForest(request.with(settings.withResolutionScale(Math.max(1, settings.resolutionScale()))), camera);
            drawOverlay(request, List.of());
            screenshots.take(request.screen(), camera);
            wantsScreenshot = false;
            return;
        }
        double frameMs = drawForest(request.with(settings), camera);
        pacing.observe(settings, frameMs, stages.shown().renderer().stats(), seconds());
        framesSinceReadout++;
        // A frame that the comparison borrowed for the other mode is not the one that the figures describe.
        if (settings.draw() == request.settings().draw()) {
            overlay.graph(frameMs);
            if (seconds() - readoutAtSeconds >= READOUT_SECONDS) {
                refreshReadout(settings, frameMs, request.adaptResolution());
            }
        }
        drawOverlay(request, shownNotices);
    }

    /** Returns the milliseconds from before culling until the GPU has finished. */
    private double drawForest(Pacing.Request request, Camera camera) {
        Screen screen = request.screen();
        ForestRenderer renderer = stages.shown().renderer();
        renderer.setWeather(request.weather());
        renderer.setTime(loop.seconds());
        // Many drivers wait for vsync at the first touch of the next buffer, not in the swap. That must not be timed.
        bindWindow(screen);
        glClear(GL_COLOR_BUFFER_BIT);
        glFinish();
        long start = System.nanoTime();
        renderer.draw(camera, screen.widthPixels(), screen.heightPixels(), request.settings());
        glFinish();
        return (System.nanoTime() - start) * 1e-6;
    }

    private void refreshReadout(DrawSettings settings, double frameMs, boolean adaptsResolution) {
        Stage stage = stages.shown();
        double now = seconds();
        Readout readout = new Readout(
                stage.world(),
                settings,
                stage.renderer().stats(),
                frameMs,
                framesSinceReadout / (now - readoutAtSeconds),
                window.vsync(),
                adaptsResolution,
                stage.game().player().metersPerSecond(),
                pacing.times());
        readoutAtSeconds = now;
        framesSinceReadout = 0;
        overlay.show(readout);
        shownNotices = notices.list(readout, stages, window.holdsMouse(), now);
        window.setTitle("Flywood: " + Figures.count(stage.world().treeCount()) + " trees, "
                + Figures.word(settings.draw()) + ", draw calls: "
                + Figures.count(readout.stats().drawCalls()));
    }

    private void drawOverlay(Pacing.Request request, List<Notice> messages) {
        bindWindow(request.screen());
        overlay.draw(
                request.screen(),
                request.settings().look() == Look.FULL ? stages.shown().game().weather() : null,
                messages);
    }

    private static void bindWindow(Screen screen) {
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, screen.widthPixels(), screen.heightPixels());
    }

    private double seconds() {
        return (System.nanoTime() - startNanos) * 1e-9;
    }
}
