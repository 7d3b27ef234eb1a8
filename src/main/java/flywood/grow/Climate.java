package flywood.grow;

import flywood.world.Heightmap;

/** The heights between which a forest goes from its lowland species to its last stunted trees. */
record Climate(float lowlandMeters, float treeLineMeters) {
    /** Less relief than this shows only the middle of the range of species. */
    private static final float FULL_RELIEF_METERS = 450;

    /** For land whose real climate is unknown: a mixed forest at its middle height, and no tree line. */
    static Climate spanning(Heightmap land) {
        float relief = Math.max(FULL_RELIEF_METERS, land.maxMeters() - land.minMeters());
        float middle = (land.minMeters() + land.maxMeters()) / 2;
        return new Climate(middle - 0.5f * relief, middle + 0.8f * relief);
    }

    /** 0 in the lowland and 1 at the tree line. */
    float altitude(float heightMeters) {
        return (heightMeters - lowlandMeters) / (treeLineMeters - lowlandMeters);
    }
}
