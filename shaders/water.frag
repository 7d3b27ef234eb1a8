// What the water reflects, blended over its bed.
#include "lib/ground.glsl"
#include "lib/light.glsl"
#include "lib/shade.glsl"

in vec3 position;
out vec4 pixel;

// Two sets of ripples that drift downstream and take turns to start again (Vlachos, "Water Flow in Portal 2").
vec2 ripples(vec2 flow) {
    vec2 uv = (position.xy + originOnMap.xy) / 19.0;
    float phase = fract(seconds / 4.0);
    vec2 first = texture(noise, uv - flow * phase).ba;
    vec2 second = texture(noise, uv - flow * fract(phase + 0.5) + 0.37).ba;
    return mix(first, second, abs(2.0 * phase - 1.0)) - 0.5;
}

void main() {
    float water = texture(landColors, landUv(position.xy)).a;
    vec2 downhill = groundAt(position.xy) - vec2(groundAt(position.xy + vec2(1.0, 0.0)), groundAt(position.xy + vec2(0.0, 1.0)));
    vec2 flow = 0.2 * downhill / (length(downhill) + 0.001);
    vec3 normal = normalize(vec3(ripples(flow) * (0.1 + 0.012 * length(wind)), 1.0));
    if (water < SHORE) discard;
    vec3 ray = normalize(position - eye);
    vec3 mirrored = reflect(ray, normal);
    mirrored.z = abs(mirrored.z);

    // The banks: the reflected ray is tried against the ground and the crowns at ever greater distances.
    float open = 1.0;
    for (float meters = 9.0; meters < 900.0; meters *= 1.9) {
        vec3 at = position + mirrored * meters;
        vec4 crowns = crownsAt(canopyUv(at.xy, floor(canopyLevel(at))));
        open *= saturate(0.5 + (at.z - groundAt(at.xy) - crowns.x * saturate(1.5 * coverOf(crowns))) / (0.04 * meters));
    }
    float sun = openSun(position, 0.0).x;
    vec3 banks = vec3(0.02, 0.03, 0.014) * (skyLight + sunLight * sun * (0.3 - 0.25 * dot(mirrored, toSun)));
    vec3 light = mix(banks, skyColor(mirrored) + sunLight * sun * 30.0 * exp2(900.0 * (dot(mirrored, toSun) - 1.0)), open);
    float grazing = 1.0 - saturate(-dot(ray, normal));
    vec4 air = haze(position);
    // Fresnel's law, lifted because the blend happens after the tone curve.
    pixel = vec4(developed(light * air.a + air.rgb), (0.12 + 0.85 * grazing * grazing * grazing) * smoothstep(SHORE, SHORE + 0.06, water));
}
