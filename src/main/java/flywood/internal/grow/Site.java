package flywood.internal.grow;

import flywood.world.Heightmap;

/**
 * The growing conditions around one point of the land. They depend only on the heights and on noise, so a user's
 * terrain is treated in the same way as the built-in one.
 */
final class Site {
    /** Land up to this far from a point affects its conditions. */
    static final int REACH_METERS = 190;

    private static final int NEAR_METERS = 45;

    /** A value from -1 to 1. Forest grows where it is above a threshold, and clearings lie where it is below. */
    final float cover;
    /** The height of the stand's trees, as a fraction of their species' full height. */
    final float stature;
    /** The fraction of trees that survive the cold near the tree line. */
    final float survival;
    /** The tint of the stand's leaves, from -1 for bluer to 1 for yellower. */
    final float hue;

    /** Whether the ground is level and low enough that water may be near. */
    final boolean valleyFloor;

    /** The cumulative weights of the niches in this stand. */
    private final float[] mix = new float[Niche.ALL.size()];

    Site(long seed, Heightmap land, Climate climate, double x, double y) {
        float height = land.heightAt(x, y);
        float east = land.heightAt(x + NEAR_METERS, y) - height;
        float west = land.heightAt(x - NEAR_METERS, y) - height;
        float north = land.heightAt(x, y + NEAR_METERS) - height;
        float south = land.heightAt(x, y - NEAR_METERS) - height;
        float slope = (float) Math.sqrt((east - west) * (east - west) + (north - south) * (north - south))
                / (2 * NEAR_METERS);
        float sun = Noise.clamp((north - south) / NEAR_METERS, -1, 1);
        float valley = meanAround(land, x, y) - height;
        float moisture = Noise.clamp((east + west + north + south) / 36 + valley / 50, -1, 1);

        // Domain warping gives every patch a ragged outline, for the cost of two more noise samples.
        double bentX = x + 26 * Noise.gradient(seed, x / 67, y / 67);
        double bentY = y + 26 * Noise.gradient(seed + 1, x / 67 + 0.5, y / 67 + 0.5);
        float patchy = Noise.fbm(seed + 2, bentX / 430, bentY / 430, 4);
        float altitude = climate.altitude(height);
        // Trees climb higher in sheltered gullies and on sunny slopes.
        float cold = altitude - 0.07f * moisture - 0.03f * sun - 0.2f * patchy;
        float youth = Noise.smoothstep(0.22f, 0.34f, Noise.fbm(seed + 6, bentX / 340, bentY / 340, 2));
        float floodPlain = Noise.smoothstep(0.13f, 0.03f, slope) * Noise.smoothstep(0, 3, valley);
        float groves = Noise.gradient(seed + 8, bentX / 75, bentY / 75);

        cover = Noise.clamp(
                0.75f * patchy + 0.55f * Math.min(slope, 0.55f) + (0.13f + 0.4f * floodPlain) * groves, -1, 1);
        valleyFloor = slope < 0.2f && valley > -2;
        survival = Noise.smoothstep(1.06f, 0.84f, cold);
        stature = (0.86f + 0.24f * Noise.gradient(seed + 9, bentX / 150, bentY / 150) + 0.1f * moisture)
                * (1 - 0.36f * youth)
                * (1 - 0.62f * Noise.smoothstep(0.5f, 1.05f, cold));
        hue = Noise.clamp(Noise.gradient(seed + 10, bentX / 210, bentY / 210) + 0.4f * youth - 0.3f * moisture, -1, 1);
        // Soil and cold air shift the belts of species up and down, so conifers also reach the river.
        float belt = altitude + 0.12f + 0.3f * Noise.gradient(seed + 20, bentX / 190, bentY / 190);
        float sum = 0;
        for (int i = 0; i < mix.length; i++) {
            float luck = 1 + 0.75f * Noise.gradient(seed + 11 + i, bentX / 260 + 0.37 * i, bentY / 260 + 0.61 * i);
            float fitness =
                    luck * Niche.ALL.get(i).fitness(belt, moisture, sun, Math.min(1, 3 * slope - 1), 2 * youth - 0.4f);
            // A high power lets the fittest dominate a stand without shutting the others out.
            float squared = fitness * fitness;
            sum += squared * squared * squared;
            mix[i] = sum;
        }
    }

    /** Returns the index in {@link Niche#ALL} of the species that a random number from 0 to 1 selects here. */
    int niche(float roll) {
        int niche = 0;
        while (niche < mix.length - 1 && mix[niche] <= roll * mix[mix.length - 1]) {
            niche++;
        }
        return niche;
    }

    private static float meanAround(Heightmap land, double x, double y) {
        double step = REACH_METERS * Math.sqrt(0.5);
        return (land.heightAt(x - step, y - step)
                        + land.heightAt(x + step, y - step)
                        + land.heightAt(x - step, y + step)
                        + land.heightAt(x + step, y + step))
                / 4;
    }
}
