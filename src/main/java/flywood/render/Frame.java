package flywood.render;

import flywood.gl.Program;
import flywood.render.DrawSettings.Look;
import flywood.visibility.Cascades;
import flywood.visibility.Culling;
import flywood.visibility.View;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** What every pass shares: the state of the frame being drawn, and the uniforms that carry it to the shaders. */
final class Frame {
    /** The wind is westerly. */
    private static final float WIND_EAST = 0.94f;

    private static final float WIND_NORTH = 0.34f;

    /** The view that is drawn. */
    final View camera = new View();
    /** The view that culling and detail are chosen for: the same, unless culling is frozen. */
    final View chooser = new View();

    final Cascades cascades = new Cascades();
    final Laps laps = new Laps();
    final Culling culling;

    DrawSettings settings = DrawSettings.TUNED;
    Weather weather = Weather.DEFAULT;
    Daylight daylight = new Daylight(weather.hourOfDay());
    double seconds;

    @Nullable
    CanopyMap canopy;

    @Nullable
    Shadows shadows;

    private final Programs programs;
    private final LandMaps land;

    Frame(Programs programs, LandMaps land, Culling culling) {
        this.culling = culling;
        this.programs = programs;
        this.land = land;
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
        program.set("eye", camera.eye());
        program.set("focalPixels", camera.pixelsPerMeter(1));
        program.set("toSun", toSun());
        program.setInt("colorByLevel", settings.colorByLevel() ? 1 : 0);
        land.setUniforms(program, chooser);
        if (canopy != null) {
            canopy.setUniforms(program, chooser);
        }
        if (shadows != null && isFull()) {
            float wind = (float) weather.windMetersPerSecond();
            program.set("seconds", (float) seconds);
            program.set("wind", wind * WIND_EAST, wind * WIND_NORTH);
            daylight.setUniforms(program);
            shadows.setUniforms(program);
        }
        return program;
    }
}
