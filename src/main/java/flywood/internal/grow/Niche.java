package flywood.internal.grow;

import java.util.List;

/**
 * Where a species thrives and how large it grows. The table {@link #ALL} holds all of the generator's ecology.
 *
 * @param abundance how common it is in ideal conditions
 * @param altitude its best {@link Climate#altitude}
 * @param altitudeRange the difference from that altitude at which it is half as common
 * @param moisture its preference for hollows (positive) or ridges (negative)
 * @param sun its preference for slopes that face south (positive) or north (negative)
 * @param slope its preference for steep (positive) or gentle (negative) ground
 * @param youth its preference for young stands (positive, as for a pioneer) or old ones (negative)
 * @param heightMeters its height in an old stand on good ground
 * @param perHectare the number of stems per hectare in such a stand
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

    /** Returns how well a place suits the species, as 0 or more. Every argument but the altitude is from -1 to 1. */
    float fitness(float atAltitude, float atMoisture, float atSun, float atSlope, float atYouth) {
        float off = (atAltitude - altitude) / altitudeRange;
        float liking = 1 + 0.6f * (moisture * atMoisture + sun * atSun + slope * atSlope + youth * atYouth);
        return abundance / (1 + off * off) * Math.max(0, liking);
    }
}
