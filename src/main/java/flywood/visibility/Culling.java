package flywood.visibility;

import flywood.source.Box;
import flywood.source.HeightSource;
import flywood.world.Block;

/** Decides which boxes a view cannot see: those outside its frustum, and those behind the land. */
public final class Culling {
    private final Horizon horizon;
    private final boolean landHides;
    private boolean on;

    public Culling(HeightSource heights) {
        // Land that is not all drawn cannot be relied on to hide anything.
        landHides = heights.cutout().isEmpty();
        horizon = new Horizon(heights.overview());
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
