// The broad shade that reaches to the horizon: hills, clouds and the canopy. A position is given with its height
// `above` the ground.
#include "lib/canopy.glsl"
#include "lib/surface.glsl"

uniform sampler2D hillShade; // how far above the ground the hills' shadow reaches, and the slope towards the sun

vec2 cloudUv(vec2 position) {
    return (position + originOnMap.xy - vec2(6.0, 2.0) * seconds) / 14000.0;
}

float sunPastClouds(vec2 position) {
    return 1.0 - cloudShade * smoothstep(0.6, 0.68, textureLod(noise, cloudUv(position), 0.0).r);
}

// The share of the ground that a column's foliage hides: near 1 - exp(-depth).
float coverOf(vec4 crowns) {
    return min(crowns.z / (0.6 + 0.82 * crowns.z), 1.0);
}

// What clouds and hills leave of the sun; and how fast a ray to the sun climbs above the ground.
vec2 openSun(vec3 position, float above) {
    vec2 hill = textureLod(hillShade, gridAt(position.xy) / (landSamples - 1.0), 0.0).rg;
    return vec2(sunPastClouds(position.xy) * smoothstep(-6.0, 4.0, above - hill.x), toSun.z / length(toSun.xy) - hill.y);
}

// What the neighbouring crowns leave of the sun.
float sunPastCrowns(vec3 position, float above, float climb) {
    float level = floor(canopyLevel(position));
    climb = max(climb, 0.05);
    float reach = min(0.5 * ceilingMeters / climb, 60.0);
    float sun = 1.0;
    for (int i = 0; i < 3; i++) {
        float meters = reach * (0.2 + float(i) * (0.2 + 0.1 * float(i)));
        vec4 crowns = crownsAt(canopyPlace(position.xy + normalize(toSun.xy) * meters, level));
        sun *= 1.0 - coverOf(crowns) * saturate((crowns.x - above - meters * climb) / (0.25 * crowns.x + 0.1));
    }
    return sun;
}

// On a slope that faces the sun, crowns shade each other less. Coarse levels have too few single crowns to show that.
float sunOnSlope(vec3 position, float climb) {
    float overLevelGround = clamp(climb * length(toSun.xy) / max(toSun.z, 0.01), 0.1, 1.7);
    return mix(1.0, overLevelGround, min(0.1 + 0.25 * canopyLevel(position), 0.65));
}

// The shadow that a crown casts on itself, where no shadow map shows it.
float ownShade(Surface s) {
    return saturate(0.15 + 1.1 * s.sunward) * (0.3 + 0.7 * s.openness);
}

// How much of the sky the surrounding crowns leave.
float skyPastCrowns(vec3 position, float above) {
    vec4 crowns = crownsAt(canopyPlace(position.xy, max(floor(canopyLevel(position)), canopySkyLevel)));
    return 1.0 - 0.8 * coverOf(crowns) * (1.0 - smoothstep(0.2 * crowns.x, 1.05 * crowns.x + 0.1, above));
}
