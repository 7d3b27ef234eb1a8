// Thresholds that differ from pixel to pixel, for choosing between two things without reading both.

// The R2 sequence (Roberts 2018): neighbours are as unlike as they can be.
float dither() {
    return fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403)));
}

// Nearly independent of dither().
float otherDither() {
    return fract(dot(gl_FragCoord.xy, vec2(0.3819660, 0.7071068)));
}

// Whether a dissolve leaves this pixel to the other level of detail. See flywood.visibility.Instances.
bool dissolved(float dissolve) {
    float threshold = fract(dot(gl_FragCoord.xy, vec2(0.6180340, 0.2763932)));
    return dissolve > 0.0 ? threshold >= dissolve : threshold < -dissolve;
}
