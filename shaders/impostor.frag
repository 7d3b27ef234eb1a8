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
int mipmap() {
#ifdef PLAIN // Jitter hides the change; and Mesa's softpipe fetches all four pixels of a quad from one level.
    return int(max(frame.w + 0.2, 0.0));
#else
    return int(max(frame.w + 0.2 + 0.4 * dissolveJitter(dither()), 0.0));
#endif
}

// And one of the four frames around the view, so that frames fade into each other without being blended.
// The place is in frames.
vec2 atlasPlace() {
    float belowCrown = onCard.y - trunkAndDissolve.x;
    vec2 at = belowCrown < 0.0 ? vec2(onCard.x, belowCrown) * trunkAndDissolve.yz + vec2(0.0, trunkAndDissolve.x) : onCard;
#ifdef SHADOW
    vec2 picked = floor(frame.xy + 0.5);
#else
    vec2 picked = floor(frame.xy + 0.5 + 0.4 * vec2(dissolveJitter(dither()), dissolveJitter(otherDither())));
#endif
    picked.x = picked.x < atlas.x ? picked.x : 0.0;
    // Further out than the rim, filtering would read the next frame.
    float rim = 1.0 - intBitsToFloat((127 + mipmap()) << 23) / atlas.z;
    return picked + 0.5 + 0.5 * clamp(at, -rim, rim);
}

vec4 read(sampler2DArray plane, vec2 place) {
#ifdef PLAIN
    // The plain look has no antialiasing, and filtering costs a software driver a sixth of this pass. Jitter keeps
    // texels from beating against pixels of nearly their size; a trunk is too thin for it.
    float jitter = onCard.y < trunkAndDissolve.x ? 0.0 : 0.5 * float(1 << mipmap());
    vec2 texel = place * atlas.z + jitter * (vec2(otherDither(), dissolveThreshold()) - 0.5);
    return texelFetch(plane, ivec3(ivec2(texel) >> mipmap(), frame.z), mipmap());
#else
    return textureLod(plane, vec3(place / atlas.xy, frame.z), float(mipmap()));
#endif
}

#ifdef SHADOW

void main() {
    vec2 place = atlasPlace();
    if (read(impostorAlbedos, place).a < 0.5) discard;
    // A little deeper than baked, since the tree that it shades differs from it in detail.
    gl_FragDepth = gl_FragCoord.z + dot(depthSpan, vec2(2.0 * read(impostorDepths, place).r - 1.04, onCard.y));
}

#else
#include "lib/surface.glsl"

flat in vec3 sunInModel;
flat in vec3 barkTint; // negative for a colour that replaces the texture
flat in vec3 leafTint;
out uvec2 surface;

float crownCutoff() {
#ifdef PLAIN
    return 0.35 + 0.3 * dither(); // coverage goes in steps, between which filtering would pass
#else
    return 0.5;
#endif
}

void main() {
    vec2 place = atlasPlace();
    vec4 texel = read(impostorAlbedos, place);
    vec4 normalAndFoliage = read(impostorNormals, place);
    vec2 depthAndOpenness = read(impostorDepths, place).rg; // the plain look never reads this
    // A trunk is soon thinner than a texel, and would vanish at the crown's threshold.
    float cutoff = onCard.y < trunkAndDissolve.x ? clamp(0.6 - 0.2 * frame.w, 0.22, 0.5) : crownCutoff();
    if (texel.a < cutoff || onCard.y > 1.0 || dissolved(trunkAndDissolve.w)) discard;
    vec3 normal = 2.0 * normalAndFoliage.xyz - 1.0;
#ifdef FULL
    normal *= 1.14; // the leaves that face outwards are also the more open ones, and so count for more
#endif
    float foliage = normalAndFoliage.a;
    vec3 tint = mix(barkTint, leafTint, foliage);
    float sunward = facing(dot(normal, sunInModel), dot(normal, normal), foliage);
    float depth = depthOf(gl_FragCoord) + dot(depthSpan, vec2(2.0 * depthAndOpenness.x - 1.0, onCard.y));
    surface = packSurface(Surface(max(texel.rgb * tint, -tint), sunward, normal.z, foliage, depthAndOpenness.y), depth);
}

#endif
