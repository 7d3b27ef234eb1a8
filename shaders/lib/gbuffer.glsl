// The G-buffer's format. Trees overlap many deep, so they write only their surface, in two words a pixel, and each
// pixel is lit once afterwards (deferred shading). Packing by hand also spares a software driver its slow conversion to
// RGBA8.
#include "lib/frame.glsl"

struct Surface {
    vec3 albedo; // In sRGB.
    float nDotL; // The mean of max(n.l, 0), where l points at the sun.
    float upCosine;
    float foliage;
    float ambientOcclusion; // As in glTF, 1 is fully open to the sky.
};

// Returns the mean of max(n.l, 0) over the many normals n inside one pixel, given their mean's dot product with l and
// its squared length. It is exact for a single normal, and for normals that point every way.
float meanNDotL(float cosine, float lengthSquared, float foliage) {
#ifdef FULL
    lengthSquared *= 1.0 - 0.6 * foliage; // A leaf card stands for many leaves.
#endif
    return 0.5 * (cosine + sqrt(cosine * cosine + 0.25 * saturate(1.0 - lengthSquared)));
}

// Returns a fragment's depth along the view, from its gl_FragCoord.
float depthOf(vec4 fragment) {
    return orthographic.w > 0.0 ? fragment.z * orthographic.w : 1.0 / fragment.w;
}

// The depth along the view is kept as a float with 5 bits of exponent and 11 of fraction, from 1/8 m up.
const int SMALLEST_DEPTH_BITS = 124 << 23;

uvec2 packSurface(Surface s, float depth) {
    ivec4 first = ivec4(min(vec4(s.albedo, s.nDotL), 1.0) * 255.0 + 0.5);
    uvec2 words = uvec2(first.r | first.g << 8 | first.b << 16 | first.a << 24, 0);
#ifdef FULL
    ivec3 second = ivec3(clamp(vec3(0.5 + 0.5 * s.upCosine, s.foliage, s.ambientOcclusion), 0.0, 1.0) * vec3(31.0, 31.0, 63.0) + 0.5);
    int depthBits = (floatBitsToInt(max(depth, 0.125)) - SMALLEST_DEPTH_BITS) >> 12;
    words.y = uint(second.x | second.y << 5 | second.z << 10 | depthBits << 16);
#endif
    return words;
}

Surface unpackSurface(uvec2 words, out float depth) {
    vec4 first = vec4(ivec4(words.xxxx >> uvec4(0, 8, 16, 24)) & 255) / 255.0;
    vec3 second = vec3(ivec3(words.yyy >> uvec3(0, 5, 10)) & ivec3(31, 31, 63)) / vec3(31.0, 31.0, 63.0);
    depth = intBitsToFloat((int(words.y >> 16) << 12) + SMALLEST_DEPTH_BITS);
    return Surface(first.rgb, first.a, 2.0 * second.x - 1.0, second.y, second.z);
}
