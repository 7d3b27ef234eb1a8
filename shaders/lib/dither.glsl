// Thresholds that differ from pixel to pixel, for choosing between two things without reading both.
#include "lib/frame.glsl"

// The R2 sequence (Roberts 2018): neighbours are as unlike as they can be.
float dither() {
    return fract(dot(gl_FragCoord.xy + tileCorner, vec2(0.7548777, 0.5698403)));
}

// Nearly independent of dither().
float otherDither() {
    return fract(dot(gl_FragCoord.xy + tileCorner, vec2(0.3819660, 0.7071068)));
}

// Moves a choice between two levels by up to a half either way, unless nothing is to dissolve.
float dissolveJitter(float threshold) {
    return dissolving * (threshold - 0.5);
}

// In a dissolve, the finer level keeps the pixels where this is below its share.
float dissolveThreshold() {
    return fract(dot(gl_FragCoord.xy + tileCorner, vec2(0.6180340, 0.2763932)));
}

// Whether a dissolve leaves this pixel to the other level of detail. See Instances.
bool dissolved(float dissolve) {
    return dissolve > 0.0 ? dissolveThreshold() >= dissolve : dissolveThreshold() < -dissolve;
}
