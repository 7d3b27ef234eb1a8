// Describes the average leaf of the far forest, as seen along a ray.
#include "lib/frame.glsl"

// Returns the mean of n.l, its variance, the mean upward part of n, and the mean ambient occlusion.
vec4 meanLeaf(vec3 ray) {
    float view = min(asin(saturate(-ray.z)) / (TAU / float(4 * (CROWN_VIEWS - 1))), float(CROWN_VIEWS) - 1.001);
    vec4 means = mix(crownMoments[2 * int(view)], crownMoments[2 * int(view) + 2], fract(view));
    vec3 squares = mix(crownMoments[2 * int(view) + 1].xyz, crownMoments[2 * int(view) + 3].xyz, fract(view));
    vec2 sun = vec2(-dot(ray.xy, toSun.xy) / max(length(ray.xy), 1e-4), toSun.z);
    float sunCosine = dot(sun, means.xy);
    float square = dot(vec3(sun * sun, 2.0 * sun.x * sun.y), squares) + (1.0 - dot(sun, sun)) * (1.0 - squares.x - squares.y);
    return vec4(sunCosine, square - sunCosine * sunCosine, means.yz);
}
