// The canopy maps: what the crowns above each spot add up to. See flywood.render.CanopyMap.
#include "lib/land.glsl"

uniform sampler2DArray canopyShapes;
uniform sampler2DArray canopyColors;
uniform vec2 originOnCanopy;
uniform float canopyTexelMeters; // on the finest level
uniform float canopyLevelMeters; // level n is used from 2^n times this distance
uniform float canopyLastLevel;
uniform float ceilingMeters; // no tree is taller

const float CANOPY_TEXELS = 2048.0;

// Rounded down, the finest level that is sure to hold a position and its surroundings.
float canopyLevel(vec3 position) {
    return clamp(log2(length(position) / canopyLevelMeters), 0.0, canopyLastLevel);
}

vec3 canopyUv(vec2 position, float level) {
    return vec3((position + originOnCanopy) / (canopyTexelMeters * CANOPY_TEXELS * exp2(level)), level);
}

// The top and the base of the foliage, in metres above the ground; then its optical depth straight down, and the
// optical depth of the same distance sideways.
vec4 crownsAt(vec3 uv) {
#ifdef PLAIN // which has no antialiasing
    vec4 texel = texelFetch(canopyShapes, ivec3(ivec2(uv.xy * CANOPY_TEXELS + CANOPY_TEXELS) & (int(CANOPY_TEXELS) - 1), uv.z), 0);
#else
    vec4 texel = textureLod(canopyShapes, uv, 0.0);
#endif
    return texel * vec4(ceilingMeters, ceilingMeters, 5.0, 16.0);
}
