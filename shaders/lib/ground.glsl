// What the ground is made of. See flywood.render.LandMaps.
#include "lib/land.glsl"

uniform sampler2D landColors; // the tiles' mean colours, blended; alpha is water, 0.5 at the shore
uniform sampler2D landNormals;

const float SHORE = 0.5;

vec3 groundNormal(vec2 uv) {
    vec2 lean = 2.0 * texture(landNormals, uv).rg - 1.0;
    return vec3(lean, sqrt(saturate(1.0 - dot(lean, lean))));
}
