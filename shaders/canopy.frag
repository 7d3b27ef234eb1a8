// The far forest: a ray gathers foliage from the canopy maps as it would a cloud (after Bruneton and Neyret 2012).
// A steep ray is through in a few steps, and a grazing one, which takes many, belongs to few pixels.
// The constants without a name are fitted to pictures of full meshes, for several species and densities.
#include "lib/canopy.glsl"
#include "lib/light.glsl"
#include "lib/dither.glsl"
#ifdef FULL
#include "lib/shade.glsl"
#endif

uniform float canopyFromMeters;
uniform float canopySolidMeters;
uniform float shellSlack;

in vec3 entry;
in vec4 leaf; // see lib/crowns.glsl
out vec4 pixel;

const float STEP_TEXELS = 2.0;
const int MAX_STRETCHES = 64;
const float OPAQUE = 0.04;

// A piece of the ray. Its height above the ground is `height` at its start, and a parabola along it.
struct Stretch {
    vec3 start;
    float from; // the start's distance from the eye
    float meters;
    float height;
    float nextHeight;
    float bulge; // how far its middle lies above the straight line between those two
};

// How much light still gets through, and sums of the distance, height, level and 1, weighted by the foliage met there.
float clear = 1.0;
vec4 hit = vec4(0.0);
float onTrunks = 0.0; // how much of the light they stop

// Steps through the part of a stretch that is between the ground and the ceiling.
void gather(Stretch s, vec3 ray, float level, float longestStride) {
    float climb = (s.nextHeight - s.height) / s.meters;
    climb = abs(climb) < 1e-5 ? 1e-5 : climb;
    vec2 ends = clamp((vec2(-max(s.bulge, 0.0), ceilingMeters - min(s.bulge, 0.0)) - s.height) / climb, 0.0, s.meters);
    float inside = abs(ends.y - ends.x);
    float steps = inside > 0.0 ? max(ceil(inside / longestStride - 0.01), 1.0) : 0.0;
    float stride = inside / max(steps, 1.0);
    float along = min(ends.x, ends.y) + 0.5 * stride;

    // The loop works in the maps' own units: texels across, and shares of the ceiling up.
    vec3 height = vec3(s.height, climb + 4.0 * s.bulge / s.meters, -4.0 * s.bulge / (s.meters * s.meters)) / ceilingMeters;
    float halfRise = max(0.5 * abs(climb) * stride, 0.1);
    vec2 rise = vec2(halfRise, -halfRise) / ceilingMeters;
    vec2 direction = vec2(abs(ray.z), length(ray.xy));
    float coarse = min(level, 2.0);
    vec2 density = direction * (vec2(0.88, 1.0) + vec2(0.035, 0.19) * coarse);
    // From an angle, a box shows its top and its side; a crown is rounder, and part of the lesser one is hidden.
    float overlap = 0.38 + 0.15 * coarse * coarse;
    density *= CANOPY_MAX_DEPTHS * stride / (2.0 * halfRise);
    vec3 place = canopyPlace(s.start.xy, level);
    vec2 rate = ray.xy / (canopyTexelMeters * exp2(level));
    vec3 sums = vec3(0.0);
    for (; steps > 0.5 && clear > OPAQUE; steps--, along += stride) {
        vec4 crowns = canopyTexel(vec3(place.xy + rate * along, level));
        float here = height.x + along * (height.y + along * height.z);
        // How far down the crown the step begins and ends. Foliage thickens downwards.
        vec2 below = (crowns.x - here + rise) / max(crowns.x - crowns.y, 0.01);
        vec2 down = clamp(below, 0.0, 1.0);
        vec2 depths = crowns.zw * density;
        float depth = (depths.x + depths.y - overlap * min(depths.x, depths.y)) * (down.x - down.y) * (0.5 + 0.5 * (down.x + down.y));
        // Trunks stand wherever crowns do, from their base down.
        float wood = 0.6 * trunks.w * depths.y * (max(below.x, 1.0) - max(below.y, 1.0));
        depth += wood;
        float caught = clear - clear / (1.0 + depth * (1.0 + depth * (0.5 + 0.2 * depth))); // 1 - exp(-depth)
        clear -= caught;
        onTrunks += wood > 0.5 * depth ? caught : 0.0;
        sums += caught * caught * vec3(along, min(here, crowns.x), 1.0);
    }
    hit += vec4(sums.x + s.from * sums.z, sums.y * ceilingMeters, level * sums.z, sums.z);
}

// Follows the ray, reading the ground only at the ends and the middle of each stretch.
void march(vec3 source, vec3 ray, float from, float end) {
    Stretch s;
    s.from = from;
    s.start = source + ray * from;
    s.height = s.start.z - groundAt(s.start.xy);
    float across = max(length(ray.xy), 1e-4);
    float finestStride = STEP_TEXELS * canopyTexelMeters / across;
    float longest = min(8.0 * sampleMeters.x / across, 2.0 * ceilingMeters / max(abs(ray.z), 1e-4));
    float shortened = 1.0;
    for (int i = 0; i < MAX_STRETCHES; i++) {
        float level = floor(canopyLevel(s.start));
        float stride = finestStride * exp2(level);
        s.meters = max(shortened * min(stride * clamp(floor(longest / stride), 2.0, 24.0), min(end - s.from, 3.0 * longest)), 0.001);
        vec3 next = s.start + ray * s.meters;
        vec3 middle = 0.5 * (s.start + next);
        s.nextHeight = next.z - groundAt(next.xy);
        float middleHeight = middle.z - groundAt(middle.xy);
        s.bulge = middleHeight - 0.5 * (s.height + s.nextHeight);
        if (abs(s.bulge) > 0.1 * ceilingMeters + shellSlack * spread(s.from) && s.meters > stride) {
            shortened *= 0.5; // a crest or a gully: try again
            continue;
        }
        gather(s, ray, level, stride);
        bool risenOut = s.nextHeight > max(s.height, ceilingMeters + 2.0 * shellSlack * spread(length(next)));
        if (clear <= OPAQUE || min(s.nextHeight, middleHeight) <= 0.0 || risenOut || s.from + s.meters >= end - 0.01) break;
        s = Stretch(next, s.from + s.meters, 0.0, s.nextHeight, 0.0, 0.0);
        shortened = min(2.0 * shortened, 1.0);
        finestStride *= 1.12;
    }
}

vec3 canopyColor(vec3 place) {
#ifdef PLAIN
    return texelFetch(canopyColors, ivec3((ivec2(place.xy) & (int(CANOPY_TEXELS) - 1)) >> int(coarseCanopyColors), place.z), 0).rgb;
#else
    return textureLod(canopyColors, vec3(place.xy / CANOPY_TEXELS, place.z), 0.0).rgb;
#endif
}

// The mean leaf that a ray meets at a position. Also raises `above` towards the crown's top, which is what real
// crowns turn to the light, while the ray has gone some way into a cloud.
Surface crownSurface(vec3 position, vec3 ray, float level, inout float above) {
    vec3 place = canopyPlace(position.xy, level);
    vec3 albedo = colorByLevel ? vec3(0.7, 0.35, 0.85) : canopyColor(place);
    // A crown's sunny and shady sides show as the slope of the canopy's top. From a low angle only slopes across the
    // view can be seen from both sides, and it is height in the crown that tells which leaves face up.
    vec2 sunward = toSun.xy - ray.xy * dot(ray.xy, toSun.xy);
    vec3 nudge = vec3(sunward * 0.6 / (length(sunward) + 1e-6), 0.0);
    vec2 sunSide = crownsAt(place + nudge).xy;
    vec2 shadeSide = crownsAt(place - nudge).xy;
    vec2 crown = max(sunSide, shadeSide);
    float slope = (sunSide.x - shadeSide.x) / (canopyTexelMeters * exp2(1.3 * level));
    float high = 0.3 - saturate((crown.x - above) / (crown.x - crown.y + 1.0));
    float sunCosine = leaf.x + 0.9 * toSun.z * length(ray.xy) * high - 0.6 * length(sunward) * slope / (1.0 + 0.5 * abs(slope));
    float wood = colorByLevel ? 0.0 : onTrunks / (1.001 - clear);
    above = mix(above, max(above, crown.x), (1.0 - wood) * min(0.45 + 0.55 * level, 1.0));
    sunCosine = mix(sunCosine, -0.8 * dot(ray.xy, toSun.xy), wood);
    float foliage = 0.95 * (1.0 - wood);
    return Surface(mix(albedo, trunks.rgb, wood), facing(sunCosine, 1.0 - 3.0 * leaf.y, foliage), leaf.z * (1.0 - wood), foliage, leaf.w);
}

void main() {
    vec3 source = entry - rayTo(entry);
    vec3 ray = normalize(rayTo(entry));
    vec4 sides = (canopyBounds - source.xyxy) / (ray.xyxy + vec4(equal(ray.xyxy, vec4(0.0))) * 1e-9);
    vec2 entering = min(sides.xy, sides.zw);
    vec2 leaving = max(sides.xy, sides.zw);
    // Single trees dissolve away between two distances, and in each pixel the canopy starts where they stop.
    float start = mix(canopySolidMeters, canopyFromMeters, dissolving * dissolveThreshold());
    march(source, ray, max(max(length(rayTo(entry)), start - length(eye)), max(entering.x, entering.y)), min(leaving.x, leaving.y));

    hit.xyz /= hit.w + 1e-12;
    vec3 position = source + ray * hit.x;
    float above = hit.y;
    Surface surface = crownSurface(position, ray, floor(hit.z + 0.5), above);
    if (clear > 0.995 || length(position) < 0.99 * start) discard;
    float coverage = (1.0 - clear) / (1.0 - OPAQUE);
#ifdef PLAIN
    pixel = vec4(plainPixel(surface), coverage);
#else
    vec2 open = openSun(position, above);
    float sun = open.x * sunPastCrowns(position, above, open.y) * sunOnSlope(position, open.y) * ownShade(surface) * (1.0 + 0.12 * min(hit.z, 2.0));
    pixel = vec4(fullPixel(surface, position, sun, skyPastCrowns(position, above)), coverage);
#endif
}
