package flywood.app.bench;

import flywood.render.FrameStats;

/** One timed frame: from before culling until the GPU had finished. */
record Frame(double ms, long allocatedBytes, FrameStats stats) {}
