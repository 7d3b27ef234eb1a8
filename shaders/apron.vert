// Places the scenery around the land, so that it does not end in a cliff. The edge runs on, sinks to low hills and is
// lost in haze. The numbers are art direction.
#include "lib/land.glsl"

layout(location = 0) in vec3 corner; // A point on the rim of the unit square, and the number of its ring.

out vec3 position;
out vec3 normal;

float heightAt(vec2 place) {
    vec2 rim = clamp(place, -originOnMap.xy, (landSamples - 1.0) * sampleMeters - originOnMap.xy);
    float outside = length(place - rim);
    vec2 hills = textureLod(noise, (place + originOnMap.xy) / 23000.0, 0.0).rg;
    float lowland = valleyMeters - originOnMap.z + 0.9 * reliefMeters * (hills.x + hills.y - 1.0);
    // The edge is followed along a wandering line, which keeps its ridges from running out straight.
    float edge = groundAt(rim + 2.5 * outside * (hills - 0.5));
    lowland = min(lowland, groundAt(rim)); // A camera above the land's edge is then above this too.
    return mix(lowland, min(edge, groundAt(rim)), exp2(-outside / (1.0 + 1.5 * reliefMeters)));
}

void main() {
    vec2 size = (landSamples - 1.0) * sampleMeters;
    // Ring 0 lies under the land, and closes the gaps between this coarse rim and the true one.
    float outside = corner.z < 0.5 ? -0.01 * min(size.x, size.y) : 14.0 * (exp2(0.42 * (corner.z - 1.0)) - 1.0);
    position.xy = corner.xy * size - originOnMap.xy + outside * normalize(corner.xy - 0.5);
    position.z = heightAt(position.xy);
    float span = 12.0 + 0.1 * abs(outside);
    normal = vec3(position.z - vec2(heightAt(position.xy + vec2(span, 0.0)), heightAt(position.xy + vec2(0.0, span))), span) / span;
    position.z -= corner.z < 0.5 ? skirtMeters() : 0.0;
    gl_Position = clipFromWorld * vec4(position, 1.0);
}
