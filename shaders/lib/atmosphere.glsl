// The colour of the sky, and the haze between the eye and the land. The shapes of both are art direction, not physics.
#include "lib/frame.glsl"

const float HAZE_HALF_METERS = 9000.0; // At the lowest elevation, haze hides half of what is this far away.

vec3 skyColor(vec3 direction) {
    float low = 1.0 - saturate(direction.z);
    low *= low;
    low *= low;
    float closeness = 0.5 + 0.5 * dot(direction, toSun);
    float halo = 0.02 / (1.025 - closeness);
    float glow = 0.5 * halo + 0.0004 / (1.0002 - closeness) + closeness * closeness * low * (0.2 + 0.8 * low);
    return mix(zenithLight, horizonLight, low * (0.6 + 0.4 * low)) / (1.0 + 2.2 * glow) + glowLight * glow;
}

// Returns the light that the air adds on the way from a position (rgb), and the air's transmittance (a).
vec4 haze(vec3 position) {
    vec3 ray = rayTo(position);
    float meters = length(ray);
    float middle = max(originOnMap.z + 0.5 * (position.z + eye.z) - valleyMeters, 0.0);
    float transmittance = exp2(-meters / (HAZE_HALF_METERS + 10.0 * middle));
    // Thin air scatters mostly blue, and thick air tends to the colour of the horizon.
    vec3 color = skyColor(vec3(ray.xy / meters, 0.0)) * mix(vec3(1.0), vec3(0.3, 0.42, 0.6), transmittance);
    return vec4(color * (1.0 - transmittance), transmittance);
}
