// The shadows of single trees near the camera. See Cascades.
#include "lib/dither.glsl"

uniform sampler2DArrayShadow shadowMaps;

// How far a position in the sun's frame is out of a cascade: 0 at its centre and 1 at its edge.
float outOfCascade(vec3 inLight, vec4 window) {
    return length(inLight - window.xyz) / window.w;
}

// The share of the sun that gets past the trees. Towards the edge of the last cascade it becomes `beyond`.
float sunPastTrees(vec3 position, vec2 biasPixels, float beyond, float foliage) {
    vec3 inLight = mat3(lightFromWorld) * position;
    bool inner = outOfCascade(inLight, cascadeWindows[0]) < 0.85 + 0.14 * dither();
    vec4 window = inner ? cascadeWindows[0] : cascadeWindows[1];
    vec3 offset = inLight - window.xyz;
    // A tree's caster is not quite the tree that is drawn: each is off by a few pixels, of the map or the picture.
    float bias = biasPixels.x * 2.0 * window.w / cascadeTexels + biasPixels.y * spread(length(position)) * pixelRadians;
    float depth = (CASTER_RANGE_METERS + window.w - offset.z - bias) / (CASTER_RANGE_METERS + 2.0 * window.w);
    float sun = texture(shadowMaps, vec4(0.5 + 0.5 * offset.xy / window.w, inner ? 0.0 : 1.0, depth));
    // The outer cascade's texels are larger than leaves, so for foliage it tells only part of the story.
    float unresolved = 0.48 * foliage * saturate(2.5 * outOfCascade(inLight, cascadeWindows[0]) - 1.5);
    return mix(sun, beyond, max(unresolved, saturate(4.0 * outOfCascade(inLight, cascadeWindows[1]) - 3.0)));
}
