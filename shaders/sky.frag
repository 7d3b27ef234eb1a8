// Draws the sky, the sun and the clouds. The numbers are art direction.
#include "lib/light.glsl"
#include "lib/shadow.glsl"

in vec2 onScreen;
out vec4 pixel;

const float CLOUD_METERS = 2600.0;

void main() {
    // Parallel rays would all meet one spot of the sky, so an orthographic view paints it as if through a lens.
    vec3 ray = normalize(unproject(onScreen, 400.0) - eye);
    vec3 light = skyColor(ray);
    if (!scenery) {
        // Below the horizon is only pale haze. It begins without a line, which would read as a plain or a sea.
        vec3 mist = mix(horizonLight, vec3(dot(horizonLight, vec3(0.3, 0.55, 0.15))), 0.7) + 0.1 * glowLight;
        light = mix(light, mist, smoothstep(0.0, 0.3, -ray.z));
    }
    float sunCosine = dot(ray, toSun);
    light += sunLight * 40.0 * smoothstep(0.99996, 0.99999, sunCosine) * step(0.0, ray.z);

    // Cumulus is a layer that is thicker where the noise is higher. It is lit on the side that thins towards the sun.
    vec2 uv = cloudUv(eye.xy + ray.xy * CLOUD_METERS / (abs(ray.z) + 0.08));
    vec2 billows = texture(noise, 4.3 * uv).rg - 0.5;
    float wisps = texture(noise, 17.0 * uv + 0.1 * billows).g - 0.5;
    float body = texture(noise, uv).r;
    float density = body + 0.2 * billows.x + 0.07 * wisps;
    float sunSide = body - texture(noise, uv + 0.014 * (toSun.xy - 0.7 * ray.xy)).r;
    float lit = saturate(0.62 + 4.5 * sunSide + 0.5 * billows.y + 0.25 * wisps - 2.6 * (density - 0.6));
    vec3 cloud = 0.62 * skyLight + 0.12 * horizonLight + sunLight * lit * (0.36 + 0.4 * backlight(eye + ray));
    float aloft = smoothstep(0.0, 0.22, ray.z);
    light = mix(light, cloud, smoothstep(0.56, 0.69, density) * aloft);
    // Above it is a veil of cirrus, stretched by the wind.
    light += (horizonLight + 0.1 * sunLight) * (0.3 * aloft * smoothstep(0.45, 0.9, texture(noise, uv * vec2(0.25, 0.9) + 0.02 * billows).g));
    pixel = vec4(toneMap(light), 1.0);
}
