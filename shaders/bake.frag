// Records a surface and no light, so that an impostor can turn with its tree and take any sun.
#include "lib/material.glsl"

uniform float groundMeters;

in vec2 uv;
in vec3 normal;
in vec4 tintAndOpenness;
in float height;

layout(location = 0) out vec4 albedoAndCoverage;
layout(location = 1) out vec4 normalAndFoliage;
layout(location = 2) out vec4 depthAndOpenness;

void main() {
    vec4 texel = texture(albedoMap, uv);
    if (texel.a < alphaCutoff || height < groundMeters) discard;
    albedoAndCoverage = vec4(texel.rgb * tintAndOpenness.rgb, 1.0);
    normalAndFoliage = vec4(0.5 + 0.5 * (gl_FrontFacing ? 1.0 : backSign) * normal, foliage);
    depthAndOpenness = vec4(1.0 - gl_FragCoord.z, tintAndOpenness.a, 0.0, 0.0);
}
