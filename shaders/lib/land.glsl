// The maps that cover the land, one texel for each height sample.
#include "lib/frame.glsl"

uniform sampler2D heights;
uniform sampler2D tiles; // with HAS_CUTOUT, CUTOUT_FLAG is added where the quad north-east of the sample is cut out

// Column and row, with fractions.
vec2 gridAt(vec2 position) {
    return (position + originOnMap.xy) / sampleMeters;
}

vec2 landUv(vec2 position) {
    return (gridAt(position) + 0.5) / landSamples;
}

// See Cutout.
bool isCutOut(vec2 position) {
#if HAS_CUTOUT
    return texelFetch(tiles, ivec2(clamp(gridAt(position), vec2(0.0), landSamples - 2.0)), 0).r > (CUTOUT_FLAG - 0.5) / 255.0;
#else
    return false;
#endif
}

// Whether there is any ground at a position. The maps repeat their edge for ever, so they cannot tell.
bool hasGround(vec2 position) {
    vec2 grid = gridAt(position);
    return (scenery || grid == clamp(grid, vec2(0.0), landSamples - 1.0)) && !isCutOut(position);
}

// Filtered, so close to Heightmap.heightAt and not equal to it: good for light, not for standing on.
float groundAt(vec2 position) {
    return textureLod(heights, landUv(position), 0.0).r - originOnMap.z;
}
