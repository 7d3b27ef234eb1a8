package flywood.grow.detail;

import flywood.world.TreeModel.Part;

/** One part of a model. */
public final class PartLevels {
    private final Part part;
    public PartLevels(Part part) { this.part = part; }
    public Part full() { return part; }
    public Part simplified(float share, float errorMeters) { return part; }
}
