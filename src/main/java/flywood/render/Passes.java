package flywood.render;

import static org.lwjgl.opengl.GL33C.*;

import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.GpuTimer;
import flywood.gl.Scope;
import flywood.render.DrawSettings.Detail;
import flywood.visibility.TerrainTree;
import flywood.world.Block;
import flywood.world.Camera;
import flywood.world.Weather.Season;
import flywood.world.World;
import org.jspecify.annotations.Nullable;

/** The frame: it keeps what is derived from the world up to date, and calls the passes in order. */
final class Passes implements GlObject {
    private static final float OVERVIEW_PIXELS = 1280;

    private static final int PLAIN_SKY = 0x9dbfe0;
    private static final int BLANK = 0xffffff;

    /**
     * Finding the trees behind trees waits for the GPU in mid-frame. That is nothing beside a frame this long, but a
     * quick GPU would stand idle for longer than the hidden trees take it. The picture is the same either way.
     */
    private static final double SLOW_FRAME_MS = 40;

    final Frame frame;

    private final Scope scope = new Scope();
    private final Gpu gpu;
    private final Programs programs;
    private final GpuTimer timer;
    private final World world;
    private final ModelStore store;
    private final TerrainTree terrainTree;
    private final TreePass trees;
    private final LandPass land;
    private final CanopyPass canopy;
    private @Nullable Woods woods;
    private @Nullable Canvas canvas;
    private long groundRevision;
    private boolean painted;

    Passes(Gpu gpu, Programs programs, GpuTimer timer, World world) {
        this.gpu = gpu;
        this.programs = programs;
        this.timer = timer;
        store = scope.own(new ModelStore(gpu));
        this.world = world;
        LandMaps maps = scope.own(new LandMaps(gpu, world));
        terrainTree = new TerrainTree(world);
        groundRevision = world.groundChanges().revision();
        frame = scope.own(new Frame(gpu, programs, maps, world));
        trees = scope.own(new TreePass(gpu, frame, store));
        land = scope.own(new LandPass(gpu, frame, terrainTree, world));
        canopy = scope.own(new CanopyPass(gpu, frame, terrainTree));
    }

    /** Returns the canvas that holds the picture. */
    Canvas paint(Shot shot, DrawSettings settings) {
        frame.settings = settings;
        programs.compileFor(settings.look());
        try (Canvas overview = shot.isTile() && frame.isFull() ? overview(shot) : null) {
            frame.settings = settings;
            Canvas target =
                    canvas(scaled(shot.pixels().columns()), scaled(shot.pixels().rows()));
            paint(target, shot, overview);
            return target;
        }
    }

    private void paint(Canvas target, Shot shot, @Nullable Canvas overview) {
        glEnable(GL_DEPTH_TEST);
        frame.beginChoosing();
        catchUpWithGround();
        frame.catchUpWithPlace();
        Woods forest = woods();
        select(forest, shot);
        frame.endChoosing();

        timer.begin();
        frame.bindMaps();
        forest.drawShadows(trees);
        frame.laps.mark("shadows");
        target.beginSurfaces();
        forest.draw(trees, target);
        target.beginPicture(frame.hasBlankMargin() ? BLANK : PLAIN_SKY);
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

    /** A small picture of the whole, so that the water of every tile mirrors the same things. */
    private Canvas overview(Shot tile) {
        float scale = Math.min(1, OVERVIEW_PIXELS / Math.max(tile.wholeWidth(), tile.wholeHeight()));
        frame.settings = frame.settings.withResolutionScale(scale).withDetail(Detail.AUTO);
        Canvas overview = new Canvas(gpu, scaled(tile.wholeWidth()), scaled(tile.wholeHeight()));
        paint(overview, Shot.whole(tile.camera(), tile.wholeWidth(), tile.wholeHeight(), null), null);
        timer.end();
        return overview;
    }

    private int scaled(int pixels) {
        return Math.max(1, Math.round(pixels * frame.settings.resolutionScale()));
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

    private void select(Woods forest, Shot shot) {
        Camera camera = shot.camera();
        DrawSettings settings = frame.settings;
        int width = scaled(shot.wholeWidth());
        int height = scaled(shot.wholeHeight());
        Camera chooser = settings.cullFrom() == null ? camera : settings.cullFrom();
        shot.frame(frame.chooser.through(chooser, chooser, width, height, 0));
        frame.tileCorner
                .set(shot.pixels().firstColumn(), shot.pixels().firstRow())
                .mul(settings.resolutionScale());
        frame.culling.begin(frame.chooser, settings.cull());
        boolean simplified = settings.detail() == Detail.AUTO && world.treeCount() > 0;
        // The full look reads the canopy's maps for shade, even where it does not draw them.
        CanopyMap map = simplified || frame.isFull() ? forest.canopy() : null;
        float singleTreesMeters = canopy.select(simplified ? map : null);
        frame.follow(frame.isFull() || canopy.isVisible() ? map : null);
        if (frame.isFull()) {
            frame.moveShadows(
                    Math.round(height / frame.supersampling()),
                    frame.chooser.isOrthographic() && singleTreesMeters > 0);
        }
        // A shifted lens has corners further from its axis than the near plane allows for.
        float clearance = terrainTree.clearanceMeters(camera, forest.extentMeters()) / (shot.framing() == null ? 1 : 3);
        shot.frame(frame.camera.through(camera, chooser, width, height, clearance));
        forest.select(singleTreesMeters, frame.mayOcclude() && (!painted || timer.milliseconds() > SLOW_FRAME_MS));
        painted = true;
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
        if (frame.isFull() && !frame.hasBlankMargin()) {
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

    /** See {@link ForestRenderer#prepare}. */
    double prepare(DrawSettings settings) {
        frame.settings = settings;
        return settings.detail() == Detail.AUTO || frame.isFull() ? woods().prepare() : 1;
    }

    int treesDrawn() {
        return woods == null ? 0 : woods.treesDrawn();
    }

    boolean isLimited() {
        return woods != null && woods.isLimited();
    }

    @Override
    public void close() {
        if (woods != null) {
            woods.close();
        }
        if (canvas != null) {
            canvas.close();
        }
        scope.close();
    }
}
