package flywood.grow;

import java.util.List;

/**
 * Where a species thrives and how large it grows. The whole of the ecology is the table {@link #ALL}.
 *
 * @param abundance how common it is where everything suits it
 * @param altitude its best {@link Climate#altitude}
 * @param altitudeRange how far from that it is half as common
 * @param moisture its liking for hollows (positive) or ridges (negative)
 * @param sun its liking for slopes that face south or north
 * @param slope its liking for steep or gentle ground
 * @param youth its liking for young stands, as a pioneer, or old ones
 * @param heightMeters in an old stand on good ground
 * @param perHectare the stems of such a stand
 */
record Niche(
        String species,
        float abundance,
        float altitude,
        float altitudeRange,
        float moisture,
        float sun,
        float slope,
        float youth,
        float heightMeters,
        float perHectare) {

    // spotless:off
    static final List<Niche> ALL = List.of(
            //        species   abund. altit. range  moist.  sun    slope  youth  height stems
            new Niche("spruce", 1.00f, 0.75f, 0.60f, 0.1f, -0.3f, 0.1f, 0.0f, 31, 400),
            new Niche("fir", 0.80f, 0.45f, 0.36f, 0.1f, -0.5f, 0.1f, -0.3f, 33, 370),
            new Niche("pine", 0.75f, 0.55f, 0.50f, -0.7f, 0.5f, 0.2f, 0.1f, 26, 360),
            new Niche("cedar", 0.60f, 0.22f, 0.22f, 0.6f, -0.4f, 0.0f, -0.4f, 32, 320),
            new Niche("beech", 0.95f, 0.22f, 0.22f, 0.0f, 0.0f, 0.0f, -0.3f, 27, 200),
            new Niche("oak", 0.78f, 0.04f, 0.18f, -0.2f, 0.5f, -0.2f, -0.3f, 22, 160),
            new Niche("birch", 0.55f, 0.30f, 0.60f, 0.1f, 0.1f, 0.0f, 0.8f, 21, 360),
            new Niche("aspen", 0.62f, 0.05f, 0.30f, 0.5f, 0.2f, -0.3f, 0.5f, 24, 360));
    // spotless:on

    /** How well a place suits it, 0 or more. All but the altitude are -1 to 1. */
    float fitness(float atAltitude, float atMoisture, float atSun, float atSlope, float atYouth) {
        float off = (atAltitude - altitude) / altitudeRange;
        float liking = 1 + 0.6f * (moisture * atMoisture + sun * atSun + slope * atSlope + youth * atYouth);
        return abundance / (1 + off * off) * Math.max(0, liking);
    }
}
