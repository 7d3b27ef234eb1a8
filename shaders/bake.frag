// Writes a surface without lighting it, so that an impostor can turn with its tree and be lit by any sun.
#include "lib/material.glsl"

uniform float groundMeters;

in vec2 uv;
in vec3 normal;
in vec4 tintAndOcclusion;
in float height;

out uvec4 baked; // It is packed by hand, for the reason that lib/gbuffer.glsl gives.

uint bytes(vec4 values) {
    ivec4 whole = ivec4(clamp(values, 0.0, 1.0) * 255.0 + 0.5);
    return uint(whole.r | whole.g << 8 | whole.b << 16 | whole.a << 24);
}

void main() {
    vec4 texel = texture(albedoMap, uv);
    if (texel.a < alphaCutoff || height < groundMeters) discard;
    vec4 albedoAndCoverage = vec4(texel.rgb * tintAndOcclusion.rgb, 1.0);
    vec4 normalAndFoliage = vec4(0.5 + 0.5 * (gl_FrontFacing ? 1.0 : backSign) * normal, foliage);
    vec4 depthAndOcclusion = vec4(1.0 - gl_FragCoord.z, tintAndOcclusion.a, 0.0, 0.0);
    baked = uvec4(bytes(albedoAndCoverage), bytes(normalAndFoliage), bytes(depthAndOcclusion), 0);
}
