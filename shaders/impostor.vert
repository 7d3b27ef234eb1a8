// Places one corner of a tree's card. The model was baked squeezed into the cube from -1 to 1, and stretching keeps
// straight lines straight, so the view is taken into that cube, the card is made there, and it is stretched back as
// the tree's own crown. See ImpostorLayout.
#include "lib/instance.glsl"

layout(location = 0) in float cornerIndex;

uniform sampler2DArray outlines;
uniform int firstModel; // The model in the atlas's first layer.
uniform vec4 atlas; // azimuths, elevations, pixels a side of a frame, the last mipmap level
uniform float shadowPixelsPerMeter;

out vec2 onCard; // -1 to 1 across a frame
flat out vec4 frame; // azimuth and elevation with fractions, layer, mipmap level
flat out vec4 trunkAndDissolve; // below x on the card is only trunk; y and z scale it across and along
flat out vec2 depthSpan; // what the baked depth, from -1 to 1, adds to the card's; and what onCard.y already has
#ifndef SHADOW
flat out vec3 sunInModel;
flat out vec3 barkTint;
flat out vec3 leafTint;
#endif

// Within 0.004 radians, for y and x that are not negative.
float quadrantAngle(float y, float x) {
    float ratio = min(x, y) / max(max(x, y), 1e-9);
    float angle = ratio * (TAU / 8.0 + 0.273 * (1.0 - ratio));
    return y > x ? TAU / 4.0 - angle : angle;
}

void main() {
    Tree tree = readTree();
    int layer = tree.model - firstModel;
    // The model's crown base over its height, its trunk diameter over its half span, the frame's half-width, and its
    // span over its crown's width.
    vec4 model = texelFetch(outlines, ivec3(0, IMPOSTOR_ELEVATIONS - 1, layer), 0);
    float crownScale = max((1.0 - tree.crownBase / tree.height) / (1.0 - model.x), 0.05);
    vec3 halfSize = vec3(vec2(max(model.w * tree.crownRadius, 0.5 * tree.dbh + 0.001)), 0.5 * crownScale * tree.height);
    vec3 center = tree.foot + tree.turn[2] * (tree.height - halfSize.z);

#ifdef SHADOW
    vec3 toViewer = toSun;
    float pixelsPerMeter = shadowPixelsPerMeter;
#else
    vec3 toViewer = -rayTo(center);
    float pixelsPerMeter = focalPixels / spread(length(toViewer));
#endif
    vec3 view = normalize(toViewer * tree.turn / halfSize);
    view.x = abs(view.x) + abs(view.y) < 1e-5 ? 1e-5 : view.x; // from straight above, any azimuth will do
    float level = length(view.xy);
    vec3 right = vec3(-view.y, view.x, 0.0) / level;
    vec3 up = cross(view, right);
    float angle = quadrantAngle(abs(view.y), abs(view.x)) / TAU;
    angle = view.x < 0.0 ? 0.5 - angle : angle;
    float azimuth = min(view.y < 0.0 ? 1.0 - angle : angle, 0.9999) * atlas.x;
    float elevation = min(quadrantAngle(max(view.z, 0.0), level) / (TAU / 4.0), 0.9999) * (atlas.y - 1.0);
    // The corner, and the height on the card below which these frames show no foliage.
    vec3 corner = texelFetch(outlines, ivec3(int(azimuth) * OUTLINE_CORNERS + int(cornerIndex), elevation, layer), 0).xyz;

    float bakedTrunk = corner.z + level / model.z;
    // Seen from the side, the trunk reaches as far into the ground as the mesh's does. From above, the card's foot
    // is in front of the ground, and a root would show.
    float root = saturate(1.0 - 5.0 * view.z) * (0.7 * min(tree.dbh, 2.0) + 1.5 / pixelsPerMeter) / halfSize.z;
    float ownTrunk = corner.z - level * (1.0 - 2.0 / crownScale - root) / model.z;
    bool showsTrunk = bakedTrunk > 0.02;
    vec2 trunkScale = showsTrunk ? vec2(halfSize.x * model.y / max(tree.dbh, 0.001), bakedTrunk / max(ownTrunk, 0.01)) : vec2(1.0);
    onCard = vec2(corner.x, corner.y < corner.z ? corner.z + (corner.y - corner.z) / trunkScale.y : corner.y);
    trunkAndDissolve = vec4(corner.z, trunkScale, tree.dissolve);

    // Seen from above, the card leans back towards the trunk, so that its foot is not in front of nearer crowns.
    float tilt = clamp(0.75 * view.z / level, 0.0, 0.6 * level);
    vec3 offset = (right * onCard.x + (up + tilt * view) * onCard.y) * model.z * halfSize;
    vec3 position = center + tree.turn * offset;
#ifndef PLAIN
    position += bend(tree, gust(tree), saturate(1.0 + (offset.z - halfSize.z) / tree.height));
#endif
    gl_Position = targetFromWorld * vec4(position, 1.0);

    // The card's longer side mostly picks the mipmap: a conifer's tiers are worth more than its smooth flanks.
    float framePixels = 2.0 * model.z * pixelsPerMeter * halfSize.x * pow(max(mix(1.0, halfSize.z / halfSize.x, level), 1.0), 0.68);
    frame = vec4(azimuth, elevation, float(layer), min(log2(atlas.z / framePixels), atlas.w));
    vec4 nearer = targetFromWorld * vec4(tree.turn * (view * model.z * halfSize), 0.0);
#ifdef SHADOW
    depthSpan = 0.5 * nearer.z * vec2(1.0, -tilt);
#else
    depthSpan = (nearer.w + 0.5 * parallel.w * nearer.z) * vec2(1.0, -tilt);
    sunInModel = toSun * tree.turn;
    barkTint = colorByLevel ? -levelColor(IMPOSTOR_LEVEL) : tree.barkTint;
    leafTint = colorByLevel ? -levelColor(IMPOSTOR_LEVEL) : tree.leafTint;
#endif
}
