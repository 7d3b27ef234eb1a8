package flywood.internal.world;

import flywood.world.World;

/**
 * Computes how far the trees of a world extend. A row holds the crown width as a forester measures it, and the furthest
 * twigs stick out beyond that by a ratio that depends on the model. An instance is valid for the models that the world
 * had when it was created.
 */
public final class TreeBounds {
    private final float[] ratios;

    public TreeBounds(World world) {
        ratios = new float[world.models().size()];
        for (int model = 0; model < ratios.length; model++) {
            ratios[model] = world.models().get(model).proportions().spanRatio();
        }
    }

    /** Returns twice the greatest distance of a tree's crown from its axis. */
    public float spanMeters(int[] rows, int at) {
        return TreeRow.crownWidthMeters(rows, at) * ratios[TreeRow.model(rows, at)];
    }

    /** Returns the greatest distance of any twig from the vertical line through the base of the tree. */
    public float reachMeters(int[] rows, int at) {
        return TreeRow.reachMeters(rows, at) + (spanMeters(rows, at) - TreeRow.crownWidthMeters(rows, at)) / 2;
    }
}
