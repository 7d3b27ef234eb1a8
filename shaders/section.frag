// Paints earth where the near plane of an orthographic view cuts through the land.
#include "lib/land.glsl"

in vec2 onScreen;
out vec4 pixel;

void main() {
    vec3 position = unproject(onScreen, 0.0);
    if (position.z >= groundAt(position.xy) || !hasGround(position.xy)) discard;
    pixel = vec4(0.25, 0.2, 0.16, 1.0);
}
