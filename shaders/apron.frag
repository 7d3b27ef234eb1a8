#include "lib/ground.glsl"
#include "lib/light.glsl"
#include "lib/shade.glsl"

in vec3 position;
in vec3 normal;
out vec4 pixel;

const vec3 MEADOW = vec3(0.33, 0.39, 0.22);
const vec3 WOODLAND = vec3(0.13, 0.19, 0.12);

void main() {
    vec2 uv = landUv(position.xy);
    float outside = length((uv - clamp(uv, 0.0, 1.0)) * landSamples * sampleMeters);
    vec2 place = position.xy + originOnMap.xy;
    vec2 broad = texture(noise, place / 4300.0).rg;
    vec2 fine = texture(noise, place / 170.0).rg;
    // Woods are only painted on, so they begin where that cannot be told.
    float wooded = smoothstep(0.4, 0.44, broad.x + 0.12 * fine.x) * smoothstep(300.0, 1200.0, length(position - eye));
    vec3 albedo = mix(MEADOW * turfTint * (0.7 + 0.6 * broad.y), WOODLAND * (0.4 + 1.2 * fine.y), wooded);
    albedo = mix(texture(landColors, uv).rgb * (1.0 - 0.5 * wooded), albedo, smoothstep(0.0, 30.0, outside));
    vec3 up = normalize(normal);
    pixel = vec4(fullPixel(Surface(albedo, max(dot(up, toSun), 0.0), up.z, 0.0, 1.0), position, sunPastClouds(position.xy), 1.0), 1.0);
}
