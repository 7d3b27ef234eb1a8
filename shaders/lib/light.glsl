// Turns a surface into a pixel. Trees, the far canopy and the ground share it, so that they match.
#include "lib/surface.glsl"
#include "lib/color.glsl"

#ifdef PLAIN

vec3 plainPixel(Surface s) {
    return toStored(toLinear(s.albedo) * (0.64 * s.sunward + 0.38));
}

#else
#include "lib/air.glsl"

// How nearly the eye looks into the sun, which is when leaves glow.
float backlight(vec3 position) {
    float cosine = saturate(dot(normalize(rayTo(position)), toSun));
    return cosine * cosine * cosine;
}

// A film-like curve: a little more contrast in the middle, and highlights that roll off.
vec3 developed(vec3 light) {
    light *= exposure;
    return toStored(min(light * (light * 1.05 + 0.14) / (light * (light + 0.47) + 0.135), 1.0));
}

// `sun` and `sky` are how much of each reaches the surface past everything around it.
vec3 fullPixel(Surface s, vec3 position, float sun, float sky) {
    vec3 through = vec3(0.95, 1.0, 0.4) * (s.foliage * (0.1 + 0.9 * backlight(position)) * (1.0 - 0.7 * s.sunward));
    // Where the sky is hidden, sunlit leaves and ground stand in its place.
    vec3 bounce = (sunLight * (0.25 + toSun.z) + skyLight) * vec3(0.046, 0.054, 0.042) * (0.35 + 0.65 * s.openness);
    vec3 ambient = mix(bounce, skyLight, sky * s.openness * (0.62 + 0.38 * s.upCosine));
    ambient *= 0.8 + 0.6 * s.sunward; // both are brighter on the sun's side, which keeps shaded trunks round
    vec4 air = haze(position);
    return developed(toLinear(s.albedo) * (sunLight * sun * (s.sunward + through) + ambient) * air.a + air.rgb);
}

#endif
