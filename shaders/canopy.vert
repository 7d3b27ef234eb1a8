// A shell over the land, above every tree. Each pixel of it follows its ray down through the canopy.
#include "lib/patch.glsl"
#include "lib/canopy.glsl"
#include "lib/crowns.glsl"

uniform float canopyFromMeters;
uniform float shellSlack; // metres that the shell may stray, for each metre of distance

out vec3 entry;
out vec4 leaf;

void main() {
    entry.xy = patchGrid() * sampleMeters - originOnMap.xy;
    entry.z = groundAt(entry.xy);
    float meters = spread(length(entry));
    vec2 outward = patchOutward();
    // The shell is closed: it comes down to the ground beyond the edge of the land, and inside the canopy's range.
    bool raised = outward == vec2(0.0) && meters > CANOPY_SHELL_RISE * canopyFromMeters;
    entry += vec3(outward * 4.0 * ceilingMeters, raised ? ceilingMeters + shellSlack * meters : -shellSlack * meters);
    // What is nearer than the canopy must hide it, so the shell is pushed back along the ray to where the canopy starts.
    entry = eye + (entry - eye) * max((canopyFromMeters - length(eye)) / length(entry - eye), 1.0);
    entry.z = parallel.w > 0.0 ? min(entry.z, eye.z - 1.0) : entry.z; // a plan's camera may be inside the slack
    leaf = meanLeaf(normalize(rayTo(entry)));
    gl_Position = clipFromWorld * vec4(entry, 1.0);
}
