#include "lib/dither.glsl"

uniform sampler2DArray impostorAlbedos;
uniform sampler2DArray impostorNormals;
uniform sampler2DArray impostorDepths;
uniform vec4 atlas;

in vec2 onCard;
flat in vec4 frame;
flat in vec4 trunkAndDissolve;

// Each pixel picks one of the four frames around the view, so that frames fade into each other for one texture read.
vec3 atlasUv() {
    vec2 at = onCard;
    float belowCrown = onCard.y - trunkAndDissolve.x;
    at = belowCrown < 0.0 ? vec2(at.x * trunkAndDissolve.y, trunkAndDissolve.x + belowCrown * trunkAndDissolve.z) : at;
#ifdef SHADOW
    vec2 picked = floor(frame.xy + 0.5);
#else
    vec2 picked = floor(frame.xy + 0.25 + 0.5 * vec2(dither(), otherDither()));
#endif
    return vec3((picked + 0.5 + 0.5 * clamp(at, -1.0, 1.0)) / atlas.xy, frame.z);
}

#ifdef SHADOW

flat in float depthSpan;

void main() {
    vec3 uv = atlasUv();
    if (textureLod(impostorAlbedos, uv, frame.w).a < 0.5) discard;
    // A little deeper than baked, so that the tree's mesh, which differs in detail, does not shade its own lit side.
    gl_FragDepth = gl_FragCoord.z + depthSpan * (2.0 * textureLod(impostorDepths, uv, frame.w).r - 1.06);
}

#else
#include "lib/light.glsl"

flat in vec3 sunInModel;
flat in vec3 barkTint; // negative for a colour that replaces the texture
flat in vec3 leafTint;
out vec4 pixel;

#ifdef FULL
#include "lib/shade.glsl"
#include "lib/cascades.glsl"
flat in vec4 air;
in vec4 inLightAndShare;
flat in vec4 depthStep;
flat in vec4 sunPastAndBacklight;
flat in vec4 skyPastAndOpenSun;
#endif

void main() {
    vec3 uv = atlasUv();
    vec4 texel = textureLod(impostorAlbedos, uv, frame.w);
    vec4 normalAndFoliage = textureLod(impostorNormals, uv, frame.w);
    vec3 normal = 2.0 * normalAndFoliage.xyz - 1.0;
    vec3 tint = mix(barkTint, leafTint, normalAndFoliage.a);
    vec3 albedo = max(min(texel.rgb * tint, 1.0), -tint);
    float sunCosine = dot(normal, sunInModel);
#ifdef PLAIN
    if (texel.a < 0.5 || dissolved(trunkAndDissolve.w)) discard;
    pixel = vec4(plainPixel(albedo, facing(sunCosine, dot(normal, normal))), 1.0);
#else
    vec2 depthAndOpenness = textureLod(impostorDepths, uv, frame.w).rg;
    vec4 surface = inLightAndShare + depthStep * (2.0 * depthAndOpenness.x - 1.0);
    float broad = atShare(sunPastAndBacklight.xyz, surface.w) * ownShade(sunCosine, depthAndOpenness.y);
    float sun = mix(broad, skyPastAndOpenSun.w * cascadeSun(surface.xyz, 3.0, dither()), cascadeShare(surface.xyz));
    float sky = atShare(skyPastAndOpenSun.xyz, surface.w) * depthAndOpenness.y;
    float coverage = 1.5 * texel.a - 0.25;
    if (coverage <= 0.1 || dissolved(trunkAndDissolve.w)) discard;
    Surface leaf = Surface(albedo, sunCosine, normal.z, dot(normal, normal), normalAndFoliage.a, sun, sky, sunPastAndBacklight.w);
    pixel = vec4(fullPixel(leaf, air), coverage);
#endif
}

#endif
