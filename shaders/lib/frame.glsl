// What every pass knows about the frame. Positions are metres from the view's origin: x east, y north, z up.

uniform mat4 clipFromWorld;
uniform mat4 rayFromScreen; // see seenAt
uniform vec4 parallel; // an orthographic view's direction and its range in metres; zero for a perspective
uniform vec3 eye;
uniform vec3 originOnMap; // from the first height sample; z is the elevation
uniform float valleyMeters; // the land's lowest elevation
uniform float reliefMeters; // its highest, less its lowest
uniform float focalPixels;
uniform vec3 toSun;
uniform float seconds;
uniform vec2 wind; // metres a second
uniform sampler2D noise; // repeats; r and g are two cloud-like fields, b and a the slopes of ripples

const float TAU = 6.2831853;

float saturate(float x) {
    return clamp(x, 0.0, 1.0);
}

// A pixel at a distance is this many metres wide, over focalPixels.
float spread(float meters) {
    return parallel.w > 0.0 ? 1.0 : meters;
}

// From where its ray starts to a position.
vec3 rayTo(vec3 position) {
    return parallel.w > 0.0 ? parallel.xyz * max(dot(position - eye, parallel.xyz), 0.01) : position - eye;
}

// The position at a depth along the view, behind a place on the screen, from -1 to 1.
vec3 seenAt(vec2 onScreen, float depth) {
    return eye + mat3(rayFromScreen) * vec3(onScreen, 1.0) * spread(depth) + parallel.xyz * depth;
}
