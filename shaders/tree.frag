#include "lib/material.glsl"

in vec2 uv;

#ifdef SHADOW

void main() {
    if (texture(albedoMap, uv).a < alphaCutoff) discard;
}

#else
#include "lib/dither.glsl"
#include "lib/light.glsl"

in vec4 tintAndSunCosine; // a negative tint is a colour that replaces the texture
flat in float dissolve;
out vec4 pixel;

#ifdef FULL
#include "lib/cascades.glsl"
in vec4 air;
in vec4 inLightAndUpCosine;
in vec4 lighting;

#ifdef BUMPED
uniform sampler2D normalMap;

// How the normal map changes n.l. In the sun's frame l is z, so only the z of the tangent and bitangent is needed.
float bump(vec3 slope) {
    vec3 alongX = dFdx(inLightAndUpCosine.xyz);
    vec3 alongY = dFdy(inLightAndUpCosine.xyz);
    vec2 uvX = dFdx(uv);
    vec2 uvY = dFdy(uv);
    float mirrored = sign(uvX.x * uvY.y - uvX.y * uvY.x);
    vec3 tangent = alongX * uvY.y - alongY * uvX.y;
    vec3 bitangent = alongY * uvX.x - alongX * uvY.x;
    return mirrored * (slope.x * tangent.z / (length(tangent) + 1e-20) - slope.y * bitangent.z / (length(bitangent) + 1e-20));
}
#endif
#endif

void main() {
    vec4 texel = texture(albedoMap, uv);
    vec3 albedo = max(min(texel.rgb * tintAndSunCosine.rgb, 1.0), -tintAndSunCosine.rgb);
    float side = gl_FrontFacing ? 1.0 : backSign;
    float sunCosine = side * tintAndSunCosine.w;
#ifdef PLAIN
    if (texel.a < alphaCutoff || dissolved(dissolve)) discard;
    pixel = vec4(plainPixel(albedo, max(sunCosine, 0.0)), 1.0);
#else
    float upCosine = side * inLightAndUpCosine.w;
#ifdef BUMPED
    vec3 slope = 2.0 * texture(normalMap, uv).xyz - 1.0;
    sunCosine = sunCosine * slope.z + side * bump(slope);
    upCosine += slope.y;
#endif
    // An edge one pixel wide, which becomes sample coverage (Golus, "Anti-aliased Alpha Test").
    float coverage = alphaCutoff > 0.0 ? (texel.a - alphaCutoff) / max(fwidth(texel.a), 0.01) + 0.5 : 1.0;
    vec3 inLight = inLightAndUpCosine.xyz;
    float sun = lighting.x * mix(lighting.y, cascadeSun(inLight, 3.0, dither()), cascadeShare(inLight));
    if (coverage <= 0.1 || dissolved(dissolve)) discard;
    pixel = vec4(fullPixel(Surface(albedo, sunCosine, upCosine, 1.0, foliage, sun, lighting.z, lighting.w), air), coverage);
#endif
}

#endif
