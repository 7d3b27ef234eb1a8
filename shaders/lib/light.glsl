// Turns a surface into a pixel. Meshes, impostors, the far canopy and the ground share it, so that they match.
#include "lib/frame.glsl"
#include "lib/color.glsl"

// The mean of max(n.l, 0) over the many normals n inside one pixel, from their mean's dot product with l and its
// squared length. It is exact for a single normal and for normals that point every way.
float facing(float cosine, float lengthSquared) {
    return 0.5 * (cosine + sqrt(cosine * cosine + 0.25 * saturate(1.0 - lengthSquared)));
}

#ifdef PLAIN

vec3 plainPixel(vec3 albedo, float sun) {
    return toStored(toLinear(albedo) * (0.64 * sun + 0.38));
}

#else
#include "lib/air.glsl"

uniform vec3 skyLight; // on a level surface in the open

struct Surface {
    vec3 albedo; // as stored
    float sunCosine; // the mean normal's dot product with toSun
    float upCosine;
    float normalLengthSquared;
    float foliage;
    float sun; // how much of the sun reaches it
    float sky; // how much of the sky
    float backlight;
};

// How nearly the eye looks into the sun, which is when leaves glow.
float backlight(vec3 position) {
    float cosine = saturate(dot(normalize(position - eye), toSun));
    return cosine * cosine * cosine;
}

vec3 radiance(Surface s) {
    float front = facing(s.sunCosine, s.normalLengthSquared * (1.0 - 0.6 * s.foliage));
    vec3 through = vec3(0.95, 1.0, 0.4) * (s.foliage * (0.12 + 0.9 * s.backlight) * (1.0 - 0.7 * front));
    // Where the sky is hidden, sunlit leaves and ground stand in its place.
    vec3 bounce = (sunLight * (0.25 + toSun.z) + skyLight) * vec3(0.05, 0.056, 0.03);
    vec3 ambient = mix(bounce, skyLight, s.sky * (0.62 + 0.38 * s.upCosine));
    return toLinear(s.albedo) * (sunLight * s.sun * (front + through) + ambient);
}

// A film-like curve: a little more contrast in the middle, and highlights that roll off.
vec3 developed(vec3 light) {
    return toStored(min(light * (light * 1.06 + 0.1) / (light * (light + 0.42) + 0.125), 1.0));
}

vec3 fullPixel(Surface s, vec4 air) {
    return developed(radiance(s) * air.a + air.rgb);
}

#endif
