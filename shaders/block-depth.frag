// Finds the furthest depth in each block of pixels, for OcclusionBuffer.java.

uniform sampler2D depths;

out float farthest;

void main() {
    ivec2 last = textureSize(depths, 0) - 1;
    farthest = 0.0;
    for (int y = 0; y < OCCLUSION_BLOCK_PIXELS && farthest < 1.0; y++) {
        for (int x = 0; x < OCCLUSION_BLOCK_PIXELS; x++) {
            farthest = max(farthest, texelFetch(depths, min(ivec2(gl_FragCoord.xy) * OCCLUSION_BLOCK_PIXELS + ivec2(x, y), last), 0).r);
        }
    }
}
