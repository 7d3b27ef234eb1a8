#include "lib/light.glsl"
#include "lib/shade.glsl"

in vec2 onScreen;
out vec4 pixel;

const float CLOUD_METERS = 2600.0;

void main() {
    vec3 ray = normalize(mat3(rayFromScreen) * vec3(onScreen, 1.0));
    vec3 light = skyColor(ray);
    float sunward = dot(ray, toSun);
    light += sunLight * 40.0 * smoothstep(0.99993, 0.99997, sunward) * step(0.0, ray.z);

    vec2 uv = cloudUv(eye.xy + ray.xy * CLOUD_METERS / (abs(ray.z) + 0.04));
    float wisps = texture(noise, 5.3 * uv).g - 0.5;
    float density = texture(noise, uv).r + 0.16 * wisps;
    float towardSun = texture(noise, uv + toSun.xy * 0.012).r + 0.1 * wisps;
    float lit = saturate(0.75 + 5.0 * (density - towardSun) - 2.2 * (density - 0.6));
    vec3 cloud = 0.75 * skyLight + 0.2 * horizonLight + sunLight * lit * (0.33 + 0.3 * backlight(eye + ray));
    light = mix(light, cloud, smoothstep(0.56, 0.68, density) * smoothstep(0.01, 0.2, ray.z));
    pixel = vec4(developed(light), 1.0);
}
