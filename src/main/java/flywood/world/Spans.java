package flywood.world;

/**
 * How far the trees of a world reach. A row holds its crown's width as a forester measures it, and the furthest twigs
 * stand out beyond that by a ratio that is their model's. It holds for the models that the world had when it was made.
 */
public final class Spans {
    private final float[] ratios;

    public Spans(World world) {
        ratios = new float[world.models().size()];
        for (int model = 0; model < ratios.length; model++) {
            ratios[model] = world.models().get(model).proportions().spanRatio();
        }
    }

    /** Twice the greatest distance of a tree's crown from its axis. */
    public float spanMeters(int[] rows, int at) {
        return TreeRow.crownWidthMeters(rows, at) * ratios[TreeRow.model(rows, at)];
    }

    /** No twig is further than this from the upright line through the tree's foot. */
    public float reachMeters(int[] rows, int at) {
        return TreeRow.reachMeters(rows, at) + (spanMeters(rows, at) - TreeRow.crownWidthMeters(rows, at)) / 2;
    }
}
