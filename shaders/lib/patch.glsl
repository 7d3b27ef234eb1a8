// Places a vertex of a terrain patch. The layout is that of VisiblePatches.java.
#include "lib/land.glsl"

layout(location = 0) in vec2 corner; // From 0 to 8. A ring at -1 and 9 opens only at the edge of the land.
layout(location = PATCH_LOCATION) in vec4 patchPlace;

bvec4 sides(int flags) {
    return notEqual(ivec4(flags) & ivec4(1, 2, 4, 8), ivec4(0));
}

// Returns the column and row of this vertex.
vec2 patchGrid() {
    vec2 at = clamp(corner, 0.0, PATCH_QUADS);
    vec4 onCoarseEdge = vec4(sides(int(patchPlace.w))) * vec4(equal(at.xxyy, vec4(0.0, PATCH_QUADS, 0.0, PATCH_QUADS)));
    at -= mod(at, 2.0) * (onCoarseEdge.zx + onCoarseEdge.wy);
    return min(patchPlace.xy + at * patchPlace.z, landSamples - 1.0);
}

// Returns the direction away from the land for a vertex of an open ring, and zero for any other.
vec2 patchOutward() {
    vec4 open = vec4(sides(int(patchPlace.w) >> 4)) * vec4(equal(corner.xxyy, vec4(-1.0, PATCH_QUADS + 1.0, -1.0, PATCH_QUADS + 1.0)));
    return open.yw - open.xz;
}
