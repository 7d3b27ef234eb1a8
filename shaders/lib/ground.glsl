// What the ground is made of. See flywood.render.LandMaps.
#include "lib/land.glsl"

uniform sampler2D landColors; // the tiles' mean colours, blended; alpha is water, 0.5 at the shore
uniform sampler2D landNormals;
uniform vec2 originOnTexture; // wrapped, so that texture coordinates keep their precision
uniform vec3 turfTint; // the season's

const float SHORE = 0.5;

// Noise from -0.5 to 0.5, with features a few metres across.
vec4 fineNoise(vec2 position) {
    return texture(noise, (position + originOnTexture) / 48.0) - 0.5;
}

// The blended colour, with borders and shores frayed by the fine noise.
vec4 landColor(vec2 position, vec4 fine) {
    return texture(landColors, landUv(position) + 0.9 * fine.rg / landSamples);
}

vec3 groundNormal(vec2 uv) {
    vec2 lean = 2.0 * texture(landNormals, uv).rg - 1.0;
    return vec3(lean, sqrt(saturate(1.0 - dot(lean, lean))));
}
