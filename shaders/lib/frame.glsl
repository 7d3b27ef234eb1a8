// What every pass knows about the frame. Positions are metres from the view's origin: x east, y north, z up.

uniform mat4 clipFromWorld;
uniform mat4 rayFromScreen; // takes (x, y, 1), with x and y from -1 to 1, to a ray whose depth along the view is 1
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
