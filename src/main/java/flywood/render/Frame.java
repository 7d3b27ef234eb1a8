package flywood.render;

import static java.util.Objects.requireNonNull;

import flywood.gl.Geometry;
import flywood.gl.GlObject;
import flywood.gl.Gpu;
import flywood.gl.Program;
import flywood.gl.Scope;
import flywood.gl.Texture;
import flywood.io.Resources;
import flywood.render.DrawSettings.Look;
import flywood.visibility.Cascades;
import flywood.visibility.Culling;
import flywood.visibility.Shelter;
import flywood.visibility.View;
import flywood.world.Block;
import flywood.world.CoordinateSystem;
import flywood.world.Tints;
import flywood.world.Weather;
import flywood.world.World;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What every pass shares: the state of the frame being drawn, and the uniforms that carry it to the shaders. */
final class Frame implements GlObject {
    /** The wind is westerly. */
    private static final float WIND_EAST = 0.94f;

    private static final float WIND_NORTH = 0.34f;

    private static final Vector3fc NO_DIRECTION = new Vector3f();

    /** The fraction of the sun that a cloud keeps off. */
    private static final float CLOUD_SHADE = 0.8f;

    private static final float OCCLUDING_SHELTER = 0.02f;

    /** How much more light the eye lets in under a closed canopy. */
    private static final float SHELTER_EXPOSURE = 1.1f;

    /** The view that is drawn. */
    final View camera = new View();
    /** The view that culling and detail are chosen for: the same, unless culling is frozen. */
    final View chooser = new View();

    final Cascades cascades = new Cascades();
    final Laps laps = new Laps();
    final Culling culling;

    DrawSettings settings = DrawSettings.TUNED;
    double seconds;
    long choosingNanos;
    /** Where this frame starts in the whole picture, in samples. */
    final Vector2f tileCorner = new Vector2f();

    private final Scope scope = new Scope();
    private final Gpu gpu;
    private final Programs programs;
    private final LandMaps land;
    private final World world;
    private final Geometry screen;
    private final Texture noise;
    private Weather weather = Weather.DEFAULT;
    private SunPath sunPath = SunPath.FIXED;
    private @Nullable CoordinateSystem sunPlacedBy;
    private Daylight daylight = new Daylight(sunPath, weather.hourOfDay());
    private float shelter;
    private @Nullable CanopyMap canopy;
    private @Nullable Shadows shadows;

    Frame(Gpu gpu, Programs programs, LandMaps land, World world) {
        this.gpu = gpu;
        this.programs = programs;
        this.land = land;
        this.world = world;
        culling = new Culling(world.heightmap(), world.cutout().isEmpty());
        screen = scope.own(Geometry.screenTriangle(gpu));
        noise = scope.own(Textures.ofData(gpu, Resources.texture("noise.png")));
    }

    /** Brings the maps that follow the camera up to date. Without a canopy map, this frame reads none. */
    void follow(@Nullable CanopyMap map) {
        canopy = map;
        if (map != null) {
            map.follow(chooser);
        }
        shelter = chooser.isOrthographic() ? 0 : Shelter.at(world, chooser.origin());
    }

    /** With {@code wholePicture}, the cascades cover an orthographic view, and not just the camera's surroundings. */
    void moveShadows(int heightPixels, boolean wholePicture) {
        int texels = Shadows.texelsFor(heightPixels, wholePicture);
        if (shadows != null && shadows.texels() != texels) {
            shadows.close();
            shadows = null;
        }
        if (shadows == null) {
            shadows = new Shadows(gpu, world.heightmap(), cascades, texels);
        }
        shadows.follow(chooser, toSun(), wholePicture);
    }

    /** Takes in the heights and tiles of some samples as they are now. */
    void refreshGround(Block samples) {
        land.refresh(samples);
        culling.refresh(samples);
        if (shadows != null) {
            shadows.refresh(samples);
        }
    }

    /** Whether near trees are likely to hide enough to pay for finding out. */
    boolean mayOcclude() {
        return settings.cull() && settings.cullFrom() == null && shelter > OCCLUDING_SHELTER;
    }

    /** The time from here to {@link #endChoosing} counts as the CPU's own work. */
    void beginChoosing() {
        choosingNanos -= System.nanoTime();
    }

    void endChoosing() {
        choosingNanos += System.nanoTime();
        laps.mark("choosing");
    }

    /** Only for a frame with the full look. */
    Shadows shadows() {
        return requireNonNull(shadows);
    }

    void setWeather(Weather next) {
        boolean sameDay = next.season() == weather.season()
                && next.date().equals(weather.date())
                && world.coordinateSystem().equals(sunPlacedBy);
        if (!sameDay) {
            sunPath = SunPath.of(world, next);
            sunPlacedBy = world.coordinateSystem();
        }
        if (!sameDay || next.hourOfDay() != weather.hourOfDay()) {
            daylight = new Daylight(sunPath, next.hourOfDay());
        }
        weather = next;
    }

    /** Moves the sun if the world has been given another place on Earth. */
    void catchUpWithPlace() {
        setWeather(weather);
    }

    boolean hasScenery() {
        return world.hasScenery();
    }

    /** Whether the picture is a plan whose margin is left blank. */
    boolean hasBlankMargin() {
        return camera.isPlan() && !hasScenery();
    }

    Weather weather() {
        return weather;
    }

    void bindMaps() {
        Sampler.NOISE.bind(noise);
        land.bind();
        if (canopy != null) {
            canopy.bind();
        }
        if (isFull()) {
            shadows().bind();
        }
    }

    /** Covers the picture, at the far plane, with the program in use. */
    void drawScreen() {
        screen.bind();
        gpu.drawElements(screen.indexCount());
    }

    /** Samples along a pixel's side, where there are more than one. They add no shadow detail and no undergrowth. */
    float supersampling() {
        return Math.max(1, settings.resolutionScale());
    }

    boolean isFull() {
        return settings.look() == Look.FULL;
    }

    Vector3fc toSun() {
        return isFull() ? daylight.toSun : Daylight.PLAIN_SUN;
    }

    /** Starts drawing with a shader, through the camera. */
    Program use(Shader shader) {
        Program program = programs.use(shader);
        program.set("clipFromWorld", camera.clipFromWorld());
        program.set("rayFromScreen", camera.rayFromScreen());
        Vector3fc rays = camera.isOrthographic() ? camera.forward() : NO_DIRECTION;
        program.set("parallel", rays.x(), rays.y(), rays.z(), camera.orthographicRangeMeters());
        program.set("tileCorner", tileCorner.x, tileCorner.y);
        program.set("eye", camera.eye());
        program.set("focalPixels", camera.pixelsPerMeter(1));
        program.set("toSun", toSun());
        program.setInt("colorByLevel", settings.colorByLevel() ? 1 : 0);
        program.set("dissolving", settings.dissolve() ? 1 : 0);
        program.setInt("scenery", hasScenery() ? 1 : 0);
        land.setUniforms(program, chooser);
        if (canopy != null) {
            canopy.setUniforms(program, chooser);
        }
        if (isFull()) {
            float wind = (float) weather.windMetersPerSecond();
            program.set("seconds", (float) seconds);
            // On someone's data or in a view to scale, a cloud's shadow could be taken for a wood or a lake.
            program.set("cloudShade", hasScenery() && !camera.isOrthographic() ? CLOUD_SHADE : 0);
            program.set("wind", wind * WIND_EAST, wind * WIND_NORTH);
            int turf = Foliage.turfTint(weather.season());
            program.set("turfTint", Tints.factor(turf, 0), Tints.factor(turf, 1), Tints.factor(turf, 2));
            program.set("pixelRadians", supersampling() / camera.pixelsPerMeter(1));
            program.set("exposure", 1 + SHELTER_EXPOSURE * shelter);
            daylight.setUniforms(program);
            shadows().setUniforms(program);
        }
        return program;
    }

    @Override
    public void close() {
        if (shadows != null) {
            shadows.close();
        }
        scope.close();
    }
}
