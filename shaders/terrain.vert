#include "lib/patch.glsl"

out vec3 position;
invariant gl_Position; // the water is drawn over the ground at the very same depth

void main() {
    vec2 grid = patchGrid();
    position = vec3(grid * sampleMeters, texelFetch(heights, ivec2(grid), 0).r) - originOnMap;
    // With scenery, a skirt at the edge of the land meets the apron.
    position.z -= patchOutward() == vec2(0.0) ? 0.0 : 0.1 * reliefMeters + 1.0;
    gl_Position = clipFromWorld * vec4(position, 1.0);
}
