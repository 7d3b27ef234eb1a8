// Reads the cascaded shadow maps of the trees near the camera. See Cascades.java.
#include "lib/dither.glsl"

uniform sampler2DArrayShadow shadowMaps;

// Returns how far a position in light space is from a cascade's centre, where 1 is its edge.
float outOfCascade(vec3 inLight, vec4 window) {
    return length(inLight - window.xyz) / window.w;
}

// Returns the fraction of the sun that gets past the trees. Towards the edge of the last cascade it fades to `beyond`.
float cascadeVisibility(vec3 position, vec2 biasPixels, float beyond, float foliage) {
    vec3 inLight = mat3(lightFromWorld) * position;
    bool inner = outOfCascade(inLight, cascadeWindows[0]) < 0.85 + 0.14 * dither();
    vec4 window = inner ? cascadeWindows[0] : cascadeWindows[1];
    vec3 offset = inLight - window.xyz;
    // The tree in the shadow map is not quite the tree in the picture, so the bias allows for a few pixels of each.
    float bias = biasPixels.x * 2.0 * window.w / cascadeTexels + biasPixels.y * pixelFootprint(length(position)) * pixelRadians;
    float depth = (CASTER_RANGE_METERS + window.w - offset.z - bias) / (CASTER_RANGE_METERS + 2.0 * window.w);
    float sun = texture(shadowMaps, vec4(0.5 + 0.5 * offset.xy / window.w, inner ? 0.0 : 1.0, depth));
    // The outer cascade's texels are larger than leaves, so foliage there takes part of its shadow from `beyond`.
    float unresolved = 0.48 * foliage * saturate(2.5 * outOfCascade(inLight, cascadeWindows[0]) - 1.5);
    return mix(sun, beyond, max(unresolved, saturate(4.0 * outOfCascade(inLight, cascadeWindows[1]) - 3.0)));
}
