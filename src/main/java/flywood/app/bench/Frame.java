package flywood.app.bench;

import flywood.render.FrameStats;

/** The measurements of one frame, from before culling until the GPU has finished. */
record Frame(double ms, long allocatedBytes, FrameStats stats) {}
