// Converts between sRGB and linear light. Textures and the picture hold sRGB values in plain RGBA8, because sRGB
// formats leave a software driver's fast path, and a host's framebuffer may not have one. Both curves are least-squares
// fits to the sRGB standard's, and are within 1.5 steps in 255 of it.

vec3 srgbToLinear(vec3 c) {
    return c * (0.057477 + c * (0.382124 + c * (0.866343 - 0.311111 * c)));
}

vec3 linearToSrgb(vec3 c) {
    return 1.379653 * sqrt(c + 0.000965) - 0.042859 + c * (0.132326 * c - 0.465586);
}
