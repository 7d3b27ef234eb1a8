// Reads the maps that cover the land, which have one texel for each height sample.
#include "lib/frame.glsl"

uniform sampler2D heights;
uniform sampler2D tiles; // CUTOUT_FLAG is added to a tile if the quad north-east of it is cut out.

// Returns how far the ground's skirt and the apron's first ring hang below the edge of the land.
float skirtMeters() {
    return 0.1 * reliefMeters + 1.0;
}

// Returns the fractional column and row of a position.
vec2 gridAt(vec2 position) {
    return (position + originOnMap.xy) / sampleMeters;
}

vec2 landUv(vec2 position) {
    return (gridAt(position) + 0.5) / landSamples;
}

// Returns whether a position is outside a raster's data. See Cutout.java.
bool isCutOut(vec2 position) {
#if HAS_CUTOUT
    return texelFetch(tiles, ivec2(clamp(gridAt(position), vec2(0.0), landSamples - 2.0)), 0).r > (CUTOUT_FLAG - 0.5) / 255.0;
#else
    return false;
#endif
}

// Returns whether there is any ground at a position. The maps alone cannot tell, because they repeat their edge.
bool hasGround(vec2 position) {
    vec2 grid = gridAt(position);
    return (scenery || grid == clamp(grid, vec2(0.0), landSamples - 1.0)) && !isCutOut(position);
}

// Returns the ground's height, bilinearly filtered. That is close enough to Heightmap.heightAt for lighting, but not
// for placing things.
float groundAt(vec2 position) {
    return textureLod(heights, landUv(position), 0.0).r - originOnMap.z;
}
