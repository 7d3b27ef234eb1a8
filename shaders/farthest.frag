// The furthest depth in each block of pixels. See flywood.visibility.DepthGrid.

uniform sampler2D depths;

out float farthest;

const int BLOCK_PIXELS = 8;

void main() {
    ivec2 last = textureSize(depths, 0) - 1;
    farthest = 0.0;
    for (int y = 0; y < BLOCK_PIXELS && farthest < 1.0; y++) {
        for (int x = 0; x < BLOCK_PIXELS; x++) {
            farthest = max(farthest, texelFetch(depths, min(ivec2(gl_FragCoord.xy) * BLOCK_PIXELS + ivec2(x, y), last), 0).r);
        }
    }
}
