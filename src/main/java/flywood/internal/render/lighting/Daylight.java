package flywood.internal.render.lighting;

import flywood.internal.gl.UniformBlock;
import flywood.internal.source.SunPath;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * The direction of the sun, and the colours of sun and sky in linear light, after the eye has adapted to them. Sunlight
 * follows Beer's law. The sky's colours and the ramps between day and dusk are art direction, not physics.
 */
public final class Daylight {
    /** The plain look's sun is 45 degrees up in the south-east. */
    public static final Vector3fc PLAIN_SUN = new Vector3f(0.5f, -0.5f, (float) Math.sqrt(0.5));

    /** Shadows need a compass direction, which a sun at the zenith lacks. */
    private static final double HIGHEST_DEGREES = 89.7;
    /** The optical depth of clear air straight up, for red, green and blue. */
    private static final Vector3fc AIR_DEPTH = new Vector3f(0.07f, 0.125f, 0.24f);

    public final Vector3f toSun = new Vector3f();
    private final Vector3f sun = new Vector3f();
    private final Vector3f zenith = new Vector3f();
    private final Vector3f horizon = new Vector3f();
    private final Vector3f glow = new Vector3f();
    private final Vector3f sky = new Vector3f();

    public Daylight(SunPath path, double hourOfDay) {
        SunPath.Position position = path.at(hourOfDay);
        double heading = Math.toRadians(path.place().gridDegrees(position.azimuthDegrees()));
        double elevation = Math.toRadians(Math.min(position.elevationDegrees(), HIGHEST_DEGREES));
        toSun.set(
                Math.sin(heading) * Math.cos(elevation), Math.cos(heading) * Math.cos(elevation), Math.sin(elevation));
        // In the polar night the eye adapts to the twilight of noon, so the sky is as bright then as at a sunset.
        float noonHeight = (float) Math.sin(Math.toRadians(path.at(12).elevationDegrees()));
        float height = toSun.z - Math.min(0, noonHeight);
        float airMass = 1 / (Math.max(height, 0) + 0.075f);
        Vector3f filter = new Vector3f(AIR_DEPTH).mul(-airMass);
        filter.set(Math.exp(filter.x), Math.exp(filter.y), Math.exp(filter.z));
        float day = ramp(height, -0.02f, 0.45f);
        float dusk = 0.06f + 0.94f * ramp(height, -0.2f, 0.06f);
        // Exposure rises as the sun sinks.
        float exposure = 1.75f - 0.75f * day;
        sun.set(filter).mul(3.1f * exposure * ramp(toSun.z, -0.01f, 0.04f));
        zenith.set(0.02f, 0.085f, 0.17f)
                .lerp(new Vector3f(0.075f, 0.19f, 0.56f), day)
                .mul(dusk * exposure);
        horizon.set(0.19f, 0.26f, 0.3f)
                .lerp(new Vector3f(0.5f, 0.66f, 0.88f), day)
                .mul(dusk * exposure);
        glow.set(filter).mul(1 - 0.2f * day, 0.97f, 0.4f + day).mul(0.85f * exposure * ramp(height, -0.2f, 0.02f));
        sky.set(zenith).lerp(horizon, 0.7f + 0.3f * (1 - day)).fma(0.07f, glow).fma(0.03f, sun);
        // On a day when the sun stays low, the sky is most of the light that the land gets.
        sky.mul(3 - 2 * ramp(noonHeight, 0, 0.25f));
        // A sun below the horizon gives no light. Keeping it just above keeps the shadow projections well defined.
        toSun.z = Math.max(toSun.z, 0.01f);
        toSun.normalize();
    }

    private static float ramp(float value, float from, float to) {
        return Math.max(0, Math.min((value - from) / (to - from), 1));
    }

    public void writeUniforms(UniformBlock block) {
        sun.get(block.member("sunLight"));
        zenith.get(block.member("zenithLight"));
        horizon.get(block.member("horizonLight"));
        glow.get(block.member("glowLight"));
        sky.get(block.member("skyLight"));
    }
}
