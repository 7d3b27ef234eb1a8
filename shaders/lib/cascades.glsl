// The shadows of single trees near the camera. See flywood.visibility.Cascades.
#include "lib/frame.glsl"

uniform sampler2DArrayShadow shadowMaps;
uniform mat4 lightFromWorld;
uniform vec4 cascadeWindows[2]; // centre in the sun's frame, and radius
uniform float casterRangeMeters;

// How far a position in the sun's frame is out of a cascade: 0 at its centre and 1 at its edge.
float outOfCascade(vec3 inLight, vec4 window) {
    return length(inLight - window.xyz) / window.w;
}

// How much the cascades count at a position; the broad shade makes up the rest.
float cascadeShare(vec3 inLight) {
    return saturate(4.0 - 4.0 * outOfCascade(inLight, cascadeWindows[1]));
}

// The share of the sun that gets there. `bias` is in texels, and `threshold` dithers the seam between cascades.
float cascadeSun(vec3 inLight, float bias, float threshold) {
    bool inner = outOfCascade(inLight, cascadeWindows[0]) < 0.85 + 0.14 * threshold;
    vec4 window = inner ? cascadeWindows[0] : cascadeWindows[1];
    vec3 offset = inLight - window.xyz;
    float depth = (casterRangeMeters - offset.z - bias * window.w / 512.0) / (casterRangeMeters + window.w);
    return texture(shadowMaps, vec4(0.5 + 0.5 * offset.xy / window.w, inner ? 0.0 : 1.0, depth));
}

// Beyond the cascades, this stands in for the shadow that a crown casts on itself.
float ownShade(float sunCosine, float openness) {
    return saturate(0.42 + 0.75 * sunCosine) * (0.3 + 0.7 * openness);
}
