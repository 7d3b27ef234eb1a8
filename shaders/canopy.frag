// The far forest: a ray gathers foliage from the canopy maps as it would a cloud (after Bruneton and Neyret 2012).
// A steep ray is through in a few steps, and a grazing one, which takes many, belongs to few pixels.
#include "lib/canopy.glsl"
#include "lib/light.glsl"
#include "lib/dither.glsl"
#ifdef FULL
#include "lib/shade.glsl"
#endif

uniform float canopyFromMeters;
uniform float canopySolidMeters;
uniform float shellSlack;
uniform vec4 canopyBounds; // west, south, east, north
uniform vec4 crownLooks[14]; // two for each view, 15 degrees apart; see flywood.render.CrownShape.look
uniform bool colorByLevel;

in vec3 entry;
out vec4 pixel;

const float STEP_TEXELS = 2.0;
const int MAX_STRETCHES = 48;
const float OPAQUE = 0.03;

// The share of a column's foliage that is above a height. It thins towards the top as crowns do.
vec2 foliageAbove(vec2 height, vec4 crowns) {
    vec2 share = clamp((crowns.x - height) / max(crowns.x - crowns.y, 0.5), 0.0, 1.0);
    return share * (0.5 + 0.5 * share);
}

// The mean leaf that a ray meets at a position. Also raises `above` towards the crown's top, which is what real
// crowns turn to the light, while the ray has gone some way into a cloud.
Surface crownSurface(vec3 position, vec3 ray, float level, inout float above) {
    vec3 uv = canopyUv(position.xy, level);
    vec3 albedo = colorByLevel ? vec3(0.7, 0.35, 0.85) : textureLod(canopyColors, uv, 0.0).rgb;

    float view = min(asin(saturate(-ray.z)) / (TAU / 24.0), 5.999);
    vec4 means = mix(crownLooks[2 * int(view)], crownLooks[2 * int(view) + 2], fract(view));
    vec3 squares = mix(crownLooks[2 * int(view) + 1].xyz, crownLooks[2 * int(view) + 3].xyz, fract(view));
    float across = max(length(ray.xy), 1e-4);
    vec2 toViewer = -ray.xy / across;
    vec2 sun = vec2(dot(toViewer, toSun.xy), toSun.z);
    float sunCosine = dot(sun, means.xy);
    float variance = dot(vec3(sun * sun, 2.0 * sun.x * sun.y), squares)
            + (1.0 - dot(sun, sun)) * (1.0 - squares.x - squares.y) - sunCosine * sunCosine;

    // A crown's sunny and shady sides show as the slope of the canopy's top. From a low angle only slopes across the
    // view can be seen from both sides, and it is height in the crown that tells which leaves face up.
    vec2 sunward = toSun.xy - toViewer * sun.x * across * across;
    vec3 nudge = vec3(sunward * (0.6 / CANOPY_TEXELS) / (length(sunward) + 1e-6), 0.0);
    vec2 sunSide = crownsAt(uv + nudge).xy;
    vec2 shadeSide = crownsAt(uv - nudge).xy;
    vec2 crown = max(sunSide, shadeSide);
    float slope = (sunSide.x - shadeSide.x) / (canopyTexelMeters * exp2(1.3 * level));
    float high = 0.3 - saturate((crown.x - above) / (crown.x - crown.y + 1.0));
    sunCosine += 0.9 * toSun.z * across * high - 0.6 * length(sunward) * slope / (1.0 + 0.5 * abs(slope));

    above = mix(above, max(above, crown.x), min(0.45 + 0.55 * level, 1.0));
    return Surface(albedo, facing(sunCosine, 1.0 - 3.0 * variance, 0.95), means.y, 0.95, means.z);
}

void main() {
    vec3 ray = normalize(entry - eye);
    float across = max(length(ray.xy), 1e-4);
    vec2 inverse = 1.0 / (ray.xy + vec2(equal(ray.xy, vec2(0.0))) * 1e-9);
    vec2 lowSides = (canopyBounds.xy - eye.xy) * inverse;
    vec2 highSides = (canopyBounds.zw - eye.xy) * inverse;
    float from = max(length(entry - eye), max(min(lowSides.x, highSides.x), min(lowSides.y, highSides.y)));
    float end = min(max(lowSides.x, highSides.x), max(lowSides.y, highSides.y));
    vec3 at = eye + ray * from;
    float height = at.z - groundAt(at.xy);
    float levelDither = 0.06 * dither();

    float clear = 1.0;
    vec4 hit = vec4(0.0); // weighted sums of the distance, the height, the level and 1
    float growth = STEP_TEXELS * canopyTexelMeters / across;
    // The ground is taken as flat along each stretch, and read only at its ends.
    for (int stretch = 0; stretch < MAX_STRETCHES; stretch++) {
        float level = min(floor(canopyLevel(at) + levelDither), canopyLastLevel);
        float stride = growth * exp2(level);
        float flatFor = stride * clamp(floor(8.0 * sampleMeters.x / (stride * across)), 2.0, 8.0);
        float meters = min(min(flatFor, 2.0 * ceilingMeters / max(abs(ray.z), 1e-4)), end - from);
        vec3 next = at + ray * meters;
        float nextHeight = next.z - groundAt(next.xy);
        float climb = (nextHeight - height) / max(meters, 1e-3);
        climb = abs(climb) < 1e-5 ? 1e-5 : climb;
        vec2 bounds = clamp((vec2(0.0, ceilingMeters) - height) / climb, 0.0, max(meters, 0.0));
        float inside = abs(bounds.y - bounds.x);
        float steps = max(ceil(inside / stride - 0.01), 1.0);
        stride = inside / steps;
        float along = min(bounds.x, bounds.y) + 0.5 * stride;
        float halfRise = max(0.5 * abs(climb) * stride, 0.1);
        // Fitted to pictures of full meshes: the finest level blurs gaps shut, and the others blur crowns thin.
        vec2 density = vec2(ray.z, across) * (vec2(0.88, 0.7) + vec2(0.2, 0.15) * min(level, 2.0));
        vec3 uv = canopyUv(at.xy, level);
        vec2 uvRate = ray.xy / (canopyTexelMeters * CANOPY_TEXELS * exp2(level));
        for (; steps > 0.5 && clear > OPAQUE; steps--, along += stride) {
            vec4 crowns = crownsAt(vec3(uv.xy + uvRate * along, level));
            float here = height + climb * along;
            vec2 above = foliageAbove(here + vec2(-halfRise, halfRise), crowns);
            float depth = length(crowns.zw * density) * (above.x - above.y) * stride / (2.0 * halfRise);
            float caught = clear - clear / (1.0 + depth * (1.0 + depth * (0.5 + 0.2 * depth))); // 1 - exp(-depth)
            clear -= caught;
            hit += caught * caught * vec4(from + along, min(here, crowns.x), level, 1.0);
        }
        from += meters;
        at = next;
        height = nextHeight;
        growth *= 1.05;
        bool left = height > ceilingMeters + 2.0 * shellSlack * length(at) && climb > 0.0;
        if (clear <= OPAQUE || height <= 0.0 || left || from >= end - 0.01) break;
    }
    if (clear > 0.995) discard;

    hit.xyz /= hit.w;
    vec3 position = eye + ray * hit.x;
    float above = hit.y;
    Surface surface = crownSurface(position, ray, floor(hit.z + 0.5), above);
    float coverage = (1.0 - clear) / (1.0 - OPAQUE) * smoothstep(canopyFromMeters, canopySolidMeters, length(position));
#ifdef PLAIN
    pixel = vec4(plainPixel(surface), coverage);
#else
    vec2 open = openSun(position, above);
    float sun = open.x * sunPastCrowns(position, above, open.y) * ownShade(surface) * (1.0 + 0.2 * min(hit.z, 2.0));
    pixel = vec4(fullPixel(surface, position, sun, skyPastCrowns(position, above)), coverage);
#endif
}
