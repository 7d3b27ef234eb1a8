// Draws one part of a tree's mesh into the G-buffer or a shadow map.
#include "lib/material.glsl"

in vec2 uv;

#ifdef SHADOW

void main() {
    if (texture(albedoMap, uv).a < alphaCutoff) discard;
}

#else
#include "lib/dither.glsl"
#include "lib/gbuffer.glsl"

in vec4 tintAndSunCosine; // A negative tint is a colour that replaces the texture.
in vec2 upCosineAndOcclusion;
flat in float dissolve;
out uvec2 surface;

#ifdef NORMAL_MAPPED
uniform sampler2D normalMap;
in vec3 position;

// Returns the normal map's tilt as a direction in the world. The tangents come from screen-space derivatives.
vec3 tilt(vec2 slope) {
    vec2 uvX = dFdx(uv);
    vec2 uvY = dFdy(uv);
    vec3 tangent = dFdx(position) * uvY.y - dFdy(position) * uvX.y;
    vec3 bitangent = dFdy(position) * uvX.x - dFdx(position) * uvY.x;
    return sign(uvX.x * uvY.y - uvX.y * uvY.x)
            * (slope.x * tangent / (length(tangent) + 1e-15) - slope.y * bitangent / (length(bitangent) + 1e-15));
}
#endif

void main() {
    vec4 texel = texture(albedoMap, uv);
    vec2 cosines = vec2(tintAndSunCosine.w, upCosineAndOcclusion.x);
#ifdef NORMAL_MAPPED
    vec3 bump = 2.0 * texture(normalMap, uv).xyz - 1.0;
    vec3 tilted = tilt(bump.xy);
    cosines = cosines * bump.z + vec2(dot(tilted, toSun), tilted.z);
#endif
    if (texel.a < alphaCutoff || dissolved(dissolve)) discard;
    cosines *= gl_FrontFacing ? 1.0 : backSign;
    vec3 albedo = max(texel.rgb * tintAndSunCosine.rgb, -tintAndSunCosine.rgb);
    surface = packSurface(Surface(albedo, meanNDotL(cosines.x, 1.0, foliage), cosines.y, foliage, upCosineAndOcclusion.y), depthOf(gl_FragCoord));
}

#endif
