package flywood.visibility;

import flywood.world.Block;
import flywood.world.Heightmap;

/** Decides which boxes a view cannot see: those outside its frustum, and those behind the land. */
public final class Culling {
    private final Horizon horizon;
    private final boolean landHides;
    private boolean on;

    public Culling(Heightmap land) {
        this(land, true);
    }

    /** @param landHides false where some of the land is not drawn, and so hides nothing */
    public Culling(Heightmap land, boolean landHides) {
        this.landHides = landHides;
        horizon = new Horizon(land);
    }

    /** Prepares for a frame from a camera's view, whose eye is its origin. When off, nothing is rejected. */
    public void begin(View camera, boolean on) {
        this.on = on;
        horizon.reset(camera);
    }

    /** Takes in the heights of some samples as they are now. */
    public void refresh(Block samples) {
        horizon.refresh(samples);
    }

    /** The sun's views are always culled: what is outside a cascade cannot show in it. */
    boolean isOn(View view) {
        return on || view.isSun();
    }

    boolean rejects(View view, Box box) {
        return isOn(view) && (!view.sees(box) || (landHides && !view.isSun() && horizon.hides(box)));
    }
}
