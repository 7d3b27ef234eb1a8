// The picture, with its depth in a host's projection. See Composer.

uniform sampler2D picture;
uniform sampler2D depths;
uniform vec2 hostDepth; // how it changes with ours, and what it is at our far plane
uniform float upward;
uniform float linear; // 1 for a host that encodes to sRGB later

in vec2 onScreen;
out vec4 pixel;

// Land beyond the host's far plane still shows, and stays in front of a sky box.
const float MARGIN = 3e-7;

// The exact sRGB curve, and not the fit in lib/color.glsl, since the host undoes it.
vec3 decoded(vec3 c) {
    return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

void main() {
    vec2 uv = 0.5 + 0.5 * vec2(onScreen.x, upward * onScreen.y);
    vec3 stored = textureLod(picture, uv, 0.0).rgb;
    pixel = vec4(linear > 0.0 ? decoded(stored) : stored, 1.0);
    float depth = texelFetch(depths, ivec2(uv * vec2(textureSize(depths, 0))), 0).r;
    gl_FragDepth = depth == 1.0 ? step(0.0, hostDepth.x) : clamp(hostDepth.y + hostDepth.x * (depth - 1.0), MARGIN, 1.0 - MARGIN);
}
