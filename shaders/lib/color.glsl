// Textures hold sRGB values in plain RGBA8, and so does the picture: sRGB formats leave a software driver's fast path,
// and a host's framebuffer may not have one. Both curves are least-squares fits, true to 1.5 steps in 255.

vec3 toLinear(vec3 c) {
    return c * (0.057477 + c * (0.382124 + c * (0.866343 - 0.311111 * c)));
}

vec3 toStored(vec3 c) {
    return 1.379653 * sqrt(c + 0.000965) - 0.042859 + c * (0.132326 * c - 0.465586);
}
