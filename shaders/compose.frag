// Copies the picture, with its depth converted to a host's projection. See Composer.java.

uniform sampler2D picture;
uniform sampler2D depths;
uniform vec2 hostDepth; // The slope of the host's depth against ours, and its value at our far plane.
uniform float upward;
uniform float linear; // It is 1 for a host that encodes to sRGB later.

in vec2 onScreen;
out vec4 pixel;

// Land beyond the host's far plane still shows, and stays in front of a sky box.
const float MARGIN = 3e-7;

// This uses the exact sRGB curve instead of the fit in lib/color.glsl, because the host will invert it.
vec3 exactSrgbToLinear(vec3 c) {
    return mix(c / 12.92, pow((c + 0.055) / 1.055, vec3(2.4)), step(0.04045, c));
}

void main() {
    vec2 uv = 0.5 + 0.5 * vec2(onScreen.x, upward * onScreen.y);
    vec3 stored = textureLod(picture, uv, 0.0).rgb;
    pixel = vec4(linear > 0.0 ? exactSrgbToLinear(stored) : stored, 1.0);
    float depth = texelFetch(depths, ivec2(uv * vec2(textureSize(depths, 0))), 0).r;
    gl_FragDepth = depth == 1.0 ? step(0.0, hostDepth.x) : clamp(hostDepth.y + hostDepth.x * (depth - 1.0), MARGIN, 1.0 - MARGIN);
}
