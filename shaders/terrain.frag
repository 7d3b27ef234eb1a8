// The ground is the blended mean colour of its tiles, times the detail of the tile's own texture.
#include "lib/ground.glsl"
#include "lib/light.glsl"
#include "lib/dither.glsl"
#ifdef FULL
#include "lib/shade.glsl"
#include "lib/cascades.glsl"
#endif

uniform sampler2D tiles;
uniform sampler2DArray groundTextures; // colour over the texture's mean, halved; relief in alpha
uniform vec2 originOnTexture; // wrapped, so that texture coordinates keep their precision

in vec3 position;
out vec4 pixel;

const float TEXTURE_METERS = 3.0;
const vec3 DEEP_WATER = vec3(0.13, 0.2, 0.19);

// The texture layer of a tile near here. Jitter of up to half a tile frays the border between two kinds.
float layerAt(vec2 jitter) {
    return 255.0 * texelFetch(tiles, ivec2(clamp(gridAt(position.xy) + 0.5 + jitter, vec2(0.0), landSamples - 1.0)), 0).r;
}

void main() {
    vec2 uv = landUv(position.xy);
    vec4 land = texture(landColors, uv);
    vec3 normal = groundNormal(uv);
    float sunCosine = dot(normal, toSun);
    vec2 meters = position.xy + originOnTexture;
    float deep = smoothstep(SHORE, 1.0, land.a);
#ifdef PLAIN
    vec3 detail = 2.0 * texture(groundTextures, vec3(meters / TEXTURE_METERS, layerAt(vec2(dither(), otherDither()) - 0.5))).rgb;
    pixel = vec4(plainPixel(Surface(mix(land.rgb * detail, DEEP_WATER, sqrt(deep)), max(sunCosine, 0.0), 1.0, 0.0, 1.0)), 1.0);
#else
    // Two readings at different angles and scales, each of a tile nearby; the one that stands higher shows.
    vec2 fine = texture(noise, meters / 24.0).rg - 0.5;
    vec2 broad = texture(noise, (position.xy + originOnMap.xy) / 610.0).rg - 0.5;
    vec2 turned = mat2(0.8, 0.6, -0.6, 0.8) * meters / 3.84;
    vec4 first = texture(groundTextures, vec3(meters / TEXTURE_METERS, layerAt(2.2 * fine)), -0.7);
    vec4 second = texture(groundTextures, vec3(turned, layerAt(vec2(-2.2, 2.2) * fine.yx)), -0.7);
    vec4 detail = mix(first, second, saturate(0.5 + 3.0 * (second.a - first.a) + 5.0 * fine.x));
    vec3 albedo = 2.0 * land.rgb * detail.rgb * (1.0 + broad.x * vec3(0.55, 0.3, 0.2) + 0.3 * broad.y + 0.25 * fine.y);
    albedo *= 1.0 - 0.25 * smoothstep(0.3, SHORE, land.a); // wet
    albedo = mix(albedo, DEEP_WATER, 0.95 * deep);
    sunCosine *= 0.7 + 0.75 * mix(detail.a, 0.4, deep); // hollows lie in the shade of what stands around them

    vec2 open = openSun(position, 0.0);
    float sun = open.x * sunPastTrees(position, 0.0, sunPastCrowns(position, 0.0, open.y));
    pixel = vec4(fullPixel(Surface(albedo, max(sunCosine, 0.0), normal.z, 0.0, 1.0), position, sun, skyPastCrowns(position, 0.0)), 1.0);
#endif
}
