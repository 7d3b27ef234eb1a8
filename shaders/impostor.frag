#include "lib/dither.glsl"

uniform sampler2DArray impostorAlbedos;
uniform sampler2DArray impostorNormals;
uniform sampler2DArray impostorDepths;
uniform vec4 atlas;

in vec2 onCard;
flat in vec4 frame;
flat in vec4 trunkAndDissolve;
flat in vec2 depthSpan;

// Each pixel picks one of two mipmaps, near where they change over.
float mipmap() {
    return max(floor(frame.w + 0.4 * dither()), 0.0);
}

// And one of the four frames around the view, so that frames fade into each other without being blended.
vec3 atlasUv() {
    float belowCrown = onCard.y - trunkAndDissolve.x;
    vec2 at = belowCrown < 0.0 ? vec2(onCard.x, belowCrown) * trunkAndDissolve.yz + vec2(0.0, trunkAndDissolve.x) : onCard;
#ifdef SHADOW
    vec2 picked = floor(frame.xy + 0.5);
#else
    vec2 picked = floor(frame.xy + 0.3 + 0.4 * vec2(dither(), otherDither()));
#endif
    // Further out than the rim, filtering would read the next frame.
    float rim = 1.0 - intBitsToFloat((127 + int(min(mipmap(), 5.0))) << 23) / atlas.z;
    return vec3((picked + 0.5 + 0.5 * clamp(at, -rim, rim)) / atlas.xy, frame.z);
}

#ifdef SHADOW

void main() {
    vec3 uv = atlasUv();
    if (textureLod(impostorAlbedos, uv, mipmap()).a < 0.5) discard;
    // A little deeper than baked, since the tree that it shades differs from it in detail.
    gl_FragDepth = gl_FragCoord.z + dot(depthSpan, vec2(2.0 * textureLod(impostorDepths, uv, mipmap()).r - 1.04, onCard.y));
}

#else
#include "lib/surface.glsl"

flat in vec3 sunInModel;
flat in vec3 barkTint; // negative for a colour that replaces the texture
flat in vec3 leafTint;
out uvec2 surface;

void main() {
    vec3 uv = atlasUv();
    vec4 texel = textureLod(impostorAlbedos, uv, mipmap());
    vec4 normalAndFoliage = textureLod(impostorNormals, uv, mipmap());
    vec2 depthAndOpenness = textureLod(impostorDepths, uv, mipmap()).rg; // the plain look never reads this
    // A trunk is soon thinner than a texel, and would vanish at the crown's threshold.
    float cutoff = onCard.y < trunkAndDissolve.x ? clamp(0.6 - 0.2 * frame.w, 0.22, 0.5) : 0.5;
    if (texel.a < cutoff || onCard.y > 1.0 || dissolved(trunkAndDissolve.w)) discard;
    vec3 normal = 2.0 * normalAndFoliage.xyz - 1.0;
#ifdef FULL
    normal *= 1.16; // the leaves that face outwards are also the more open ones, and so count for more
#endif
    float foliage = normalAndFoliage.a;
    vec3 tint = mix(barkTint, leafTint, foliage);
    float sunward = facing(dot(normal, sunInModel), dot(normal, normal), foliage);
    float depth = depthOf(gl_FragCoord) + dot(depthSpan, vec2(2.0 * depthAndOpenness.x - 1.0, onCard.y));
    surface = packSurface(Surface(max(texel.rgb * tint, -tint), sunward, normal.z, foliage, depthAndOpenness.y), depth);
}

#endif
