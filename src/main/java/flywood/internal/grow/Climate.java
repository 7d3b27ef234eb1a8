package flywood.internal.grow;

import flywood.world.Heightmap;

/** The range of heights over which a forest changes from lowland species to the last stunted trees. */
record Climate(float lowlandMeters, float treeLineMeters) {
    /** Land with less relief than this gets only the species from the middle of the range. */
    private static final float FULL_RELIEF_METERS = 450;

    /**
     * Returns a climate for land whose real climate is unknown. It has mixed forest at the land's middle height, and no
     * tree line.
     */
    static Climate spanning(Heightmap land) {
        float relief = Math.max(FULL_RELIEF_METERS, land.maxMeters() - land.minMeters());
        float middle = (land.minMeters() + land.maxMeters()) / 2;
        return new Climate(middle - 0.5f * relief, middle + 0.8f * relief);
    }

    /** Converts a height to a relative altitude, which is 0 in the lowland and 1 at the tree line. */
    float altitude(float heightMeters) {
        return (heightMeters - lowlandMeters) / (treeLineMeters - lowlandMeters);
    }
}
