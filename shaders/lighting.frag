// Lights the surfaces that the trees recorded.
#include "lib/light.glsl"
#ifdef FULL
#include "lib/shade.glsl"
#include "lib/cascades.glsl"
#endif

uniform usampler2D surfaces;

in vec2 onScreen;
out vec4 pixel;

void main() {
    float depth;
    Surface surface = unpackSurface(texelFetch(surfaces, ivec2(gl_FragCoord.xy), 0).xy, depth);
#ifdef PLAIN
    pixel = vec4(plainPixel(surface), 1.0);
#else
    vec3 position = seenAt(onScreen, depth);
    float above = max(position.z - groundAt(position.xy), 0.0);
    vec2 open = openSun(position, above);
    vec2 biasPixels = vec2(1.5, 11.0 * max(surface.sunward - 0.3, 0.0));
    float broad = sunPastCrowns(position, above, open.y) * sunOnSlope(position, open.y) * ownShade(surface);
    float sun = open.x * sunPastTrees(position, biasPixels, broad, surface.foliage);
    pixel = vec4(fullPixel(surface, position, sun, skyPastCrowns(position, above)), 1.0);
#endif
}
