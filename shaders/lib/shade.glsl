// The broad shade that reaches to the horizon: hills, clouds and the canopy. Each function answers for three heights
// above one spot of ground, so that a tree can ask once for all of itself.
#include "lib/canopy.glsl"

uniform sampler2D hillShade; // how far above the ground the hills' shadow reaches, and the slope towards the sun

vec2 cloudUv(vec2 position) {
    return (position + originOnMap.xy - vec2(6.0, 2.0) * seconds) / 14000.0;
}

float coverOf(vec4 crowns) {
    return crowns.z / (0.55 + 0.84 * crowns.z) ;
}

// What clouds and hills leave of the sun; in w, how fast a ray to the sun climbs above the ground.
vec4 openSun(vec3 ground, vec3 above) {
    vec2 hill = textureLod(hillShade, gridAt(ground.xy) / (landSamples - 1.0), 0.0).rg;
    float cloud = 1.0 - 0.75 * smoothstep(0.6, 0.7, textureLod(noise, cloudUv(ground.xy), 0.0).r);
    return vec4(cloud * smoothstep(-6.0, 4.0, above - hill.x), toSun.z / length(toSun.xy) - hill.y);
}

// What the neighbouring crowns leave of the sun.
vec3 sunPastCrowns(vec3 ground, vec3 above, float climb) {
    float level = floor(canopyLevel(ground));
    climb = max(climb, 0.05);
    float reach = min(0.5 * ceilingMeters / climb, 60.0);
    vec3 sun = vec3(1.0);
    for (int i = 0; i < 3; i++) {
        float meters = reach * (0.2 + float(i) * (0.2 + 0.1 * float(i)));
        vec4 crowns = crownsAt(canopyUv(ground.xy + normalize(toSun.xy) * meters, level));
        sun *= 1.0 - saturate(coverOf(crowns)) * clamp((crowns.x - above - meters * climb) / (0.25 * crowns.x + 0.1), 0.0, 1.0);
    }
    return sun;
}

// How much of the sky the surrounding crowns leave.
vec3 skyPastCrowns(vec3 ground, vec3 above) {
    vec4 crowns = crownsAt(canopyUv(ground.xy, min(max(floor(canopyLevel(ground)), 2.0), canopyLastLevel)));
    return 1.0 - 0.82 * saturate(coverOf(crowns)) * (1.0 - smoothstep(0.2 * crowns.x, 1.05 * crowns.x + 0.1, above));
}

// The heights that a tree asks about, as shares of its own, and the curve through the three answers.
const vec3 ASKED_SHARES = vec3(0.0, 0.6, 1.0);

float atShare(vec3 answers, float share) {
    return answers.x + (answers.y - answers.x) * smoothstep(0.25, 0.6, share) + (answers.z - answers.y) * saturate(2.5 * share - 1.5);
}
