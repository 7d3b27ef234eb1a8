// Places one vertex of a shared model as one tree. Instanced and naive drawing both run exactly this.
#include "lib/vertex.glsl"
#include "lib/instance.glsl"
#include "lib/material.glsl"

uniform vec4 modelSize; // height, crown base, crown radius, trunk diameter
uniform float modelFootReach;
uniform float modelBottom;
uniform int level;

out vec2 uv;
#ifndef SHADOW
out vec4 tintAndSunCosine;
out vec2 upCosineAndOpenness;
flat out float dissolve;
#endif
out vec3 position;

// Maps 0, knee and end of the model to 0, knee and end of the tree, in two straight pieces. The second goes on
// beyond the end, for the twigs that stand out of a crown.
float stretch(float value, vec2 model, vec2 tree) {
    return value < model.x ? value * tree.x / model.x : mix(tree.x, tree.y, (value - model.x) / (model.y - model.x));
}

void main() {
    Tree tree = readTree();
    // What is this near to the axis is stretched as trunk. Below the crown, that takes in buttresses and a crooked foot.
    float trunkZone = min(max(modelSize.w, modelFootReach * saturate(2.0 - 2.0 * vertexPosition.z / modelSize.y)), 0.6 * modelSize.z);
    float ownTrunkZone = trunkZone * tree.dbh / modelSize.w;
    float radius = max(length(vertexPosition.xy), 1e-6 * modelSize.z);
    float ownRadius = stretch(radius, vec2(trunkZone, modelSize.z), vec2(ownTrunkZone, max(tree.crownRadius, ownTrunkZone)));
    float up = stretch(max(vertexPosition.z, 0.0), modelSize.yx, vec2(tree.crownBase, tree.height));
    up += min(vertexPosition.z, 0.0) * tree.height / modelSize.x;
    position = tree.foot + tree.turn * vec3(vertexPosition.xy * (ownRadius / radius), up);
    // The lowest ring reaches further down, so that it stays buried on a slope and under coarse far terrain.
    bool root = vertexPosition.z <= 0.9 * modelBottom + 1e-4 * modelSize.x;
    position.z -= root ? 0.7 * min(tree.dbh, 2.0) + 1.5 * spread(length(tree.foot - eye)) / focalPixels : 0.0;
    float share = up / tree.height;

#ifndef PLAIN
    float blowing = gust(tree);
    float outward = foliage * ownRadius + (1.0 - foliage) * max(ownRadius - 2.0 * tree.dbh, 0.0) * step(0.15, share);
    float branch = sin(1.9 * seconds + dot(vertexPosition, vec3(11.0, 7.0, 19.0)) / modelSize.x + 30.0 * tree.turn[0].y);
    float flutter = sin(9.0 * seconds + dot(vertexPosition, vec3(160.0, 190.0, 130.0)) / modelSize.x);
    position += bend(tree, blowing, share) + blowing * min(outward, 0.2 * tree.height) * (0.06 * branch + 0.025 * foliage * flutter) * vec3(0.6, 0.4, 0.7);
#endif

    gl_Position = targetFromWorld * vec4(position, 1.0);
    uv = vertexUv;
#ifndef SHADOW
    vec3 normal = tree.turn * vertexNormal;
    vec3 tint = vertexTint() * (foliage > 0.5 ? tree.leafTint : tree.barkTint);
    tintAndSunCosine = vec4(colorByLevel ? -levelColor(level) : tint, dot(normal, toSun));
    upCosineAndOpenness = vec2(normal.z, vertexColorAndOpenness.a);
    dissolve = tree.dissolve;
#endif
}
