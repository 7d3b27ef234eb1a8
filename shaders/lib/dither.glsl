// Dither thresholds, which let each pixel choose between two things without reading both.
#include "lib/frame.glsl"

// Returns the R2 low-discrepancy sequence (Roberts 2018), in which neighbouring pixels differ as much as they can.
float dither() {
    return fract(dot(gl_FragCoord.xy + tileCorner, vec2(0.7548777, 0.5698403)));
}

// Returns a threshold that is nearly independent of dither().
float otherDither() {
    return fract(dot(gl_FragCoord.xy + tileCorner, vec2(0.3819660, 0.7071068)));
}

// Returns an offset of up to a half either way for a choice between two levels, or 0 if cross-fades are off.
float dissolveJitter(float threshold) {
    return dissolving * (threshold - 0.5);
}

// Returns the threshold of a cross-fade. The finer level keeps the pixels where this is below its fraction.
float dissolveThreshold() {
    return fract(dot(gl_FragCoord.xy + tileCorner, vec2(0.6180340, 0.2763932)));
}

// Returns whether a cross-fade leaves this pixel to the other level of detail. See Instances.java.
bool dissolved(float dissolve) {
    return dissolve > 0.0 ? dissolveThreshold() >= dissolve : dissolveThreshold() < -dissolve;
}
