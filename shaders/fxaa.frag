// Antialiases the finished picture, after FXAA (Lottes 2009). Where brightness changes sharply, a pixel is blurred
// along the edge, and a little across it.

uniform sampler2D picture;
uniform vec2 pixelSize;

in vec2 onScreen;
out vec4 pixel;

vec3 at(vec2 pixels) {
    return textureLod(picture, 0.5 + 0.5 * onScreen + pixels * pixelSize, 0.0).rgb;
}

void main() {
    // Each of these is the mean of four pixels.
    mat4x3 corners = mat4x3(at(vec2(-0.5, -0.5)), at(vec2(0.5, -0.5)), at(vec2(-0.5, 0.5)), at(vec2(0.5, 0.5)));
    vec4 brightness = vec3(0.3, 0.55, 0.15) * corners;
    vec2 gradient = vec2(dot(brightness, vec4(-1.0, 1.0, -1.0, 1.0)), dot(brightness, vec4(-1.0, -1.0, 1.0, 1.0)));
    vec2 along = vec2(-gradient.y, gradient.x) / (length(gradient) + 0.06);
    vec3 alongEdge = 0.5 * (at(0.6 * along) + at(-0.6 * along));
    pixel = vec4(mix(alongEdge, corners * vec4(0.25), 0.15), 1.0);
}
