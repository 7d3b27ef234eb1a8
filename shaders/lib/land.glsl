// The maps that cover the land, one texel for each height sample.
#include "lib/frame.glsl"

uniform sampler2D heights;
uniform vec2 landSamples;
uniform vec2 sampleMeters;

// Column and row, with fractions.
vec2 gridAt(vec2 position) {
    return (position + originOnMap.xy) / sampleMeters;
}

vec2 landUv(vec2 position) {
    return (gridAt(position) + 0.5) / landSamples;
}

// Filtered, so close to Heightmap.heightAt and not equal to it: good for light, not for standing on.
float groundAt(vec2 position) {
    return textureLod(heights, landUv(position), 0.0).r - originOnMap.z;
}
