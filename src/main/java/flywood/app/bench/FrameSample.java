package flywood.app.bench;

import flywood.render.FrameStats;

/** The measurements of one frame, from before culling until the GPU has finished. */
record FrameSample(double ms, long allocatedBytes, FrameStats stats) {}
