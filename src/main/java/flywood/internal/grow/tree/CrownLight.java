package flywood.internal.grow.tree;

import flywood.internal.world.Mesh;
import java.util.List;
import org.joml.Math;
import org.joml.Vector3f;

/**
 * Bakes the lighting inside a crown. Leaf area is added up in a coarse grid, and light from fourteen directions is
 * swept through it. The amount that arrives is the ambient occlusion. Its mean direction is a bent normal, which
 * follows the crown and each of its lobes.
 */
final class CrownLight {
    private static final int CELLS_ON_LONGEST_SIDE = 20;
    private static final int MARGIN_CELLS = 2;
    /** On average half of a card's area faces a given direction, and about three fifths of a card is leaf. */
    private static final float SHADOW_PER_AREA = 0.3f;

    private static final float DARKEST = 0.22f;
    /** The fraction of the sky that the outermost leaves receive. This much counts as unoccluded. */
    private static final float OPEN_SKY = 0.85f;

    private static final int[][] DIRECTIONS = {
        {0, 0, 1}, {1, 1, 1}, {1, -1, 1}, {-1, 1, 1}, {-1, -1, 1}, {1, 0, 0}, {-1, 0, 0},
        {0, 1, 0}, {0, -1, 0}, {1, 1, -1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, -1}, {0, 0, -1}
    };
    /**
     * The weight of a direction, indexed by its z plus one. The ground gives a little light, the horizon more and the
     * sky most. The fourteen weights sum to 1.
     */
    private static final float[] SKY_WEIGHTS = {0.016f, 0.07f, 0.128f};

    private final Vector3f corner = new Vector3f(Float.POSITIVE_INFINITY);
    private final float cellMeters;
    private final int columns;
    private final int rows;
    private final int layers;
    /**
     * Four floats for each cell: the x, y and z of the direction to the light, and the fraction of the sky that is
     * visible.
     */
    private final float[] light;

    CrownLight(List<Card> cards) {
        Vector3f size = new Vector3f(Float.NEGATIVE_INFINITY);
        for (Card card : cards) {
            corner.min(card.centre());
            size.max(card.centre());
        }
        size.sub(corner);
        cellMeters = Math.max(
                size.get(size.maxComponent()) / CELLS_ON_LONGEST_SIDE,
                cards.get(0).lengthMeters() / 2);
        corner.sub(new Vector3f(MARGIN_CELLS * cellMeters));
        columns = (int) (size.x / cellMeters) + 2 * MARGIN_CELLS + 2;
        rows = (int) (size.y / cellMeters) + 2 * MARGIN_CELLS + 2;
        layers = (int) (size.z / cellMeters) + 2 * MARGIN_CELLS + 2;

        float[] depth = new float[columns * rows * layers];
        float[] weights = new float[8];
        for (Card card : cards) {
            int cell = surround(card.centre(), weights);
            for (int i = 0; i < 8; i++) {
                depth[neighbour(cell, i)] +=
                        weights[i] * SHADOW_PER_AREA * card.areaSquareMeters() / (cellMeters * cellMeters);
            }
        }
        light = new float[4 * depth.length];
        for (int[] direction : DIRECTIONS) {
            sweep(direction, depth);
        }
    }

    /**
     * Sets each vertex's ambient occlusion, and bends its normal. With {@code bend} 1 the normal becomes the crown's,
     * and with 0 it is unchanged.
     */
    void shade(MeshBuilder mesh, float bend) {
        float[] weights = new float[8];
        for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
            Vector3f position = mesh.get(vertex, Mesh.POSITION);
            int cell = surround(position, weights);
            Vector3f towardsLight = new Vector3f();
            float sky = 0;
            for (int i = 0; i < 8; i++) {
                int at = 4 * neighbour(cell, i);
                towardsLight.add(weights[i] * light[at], weights[i] * light[at + 1], weights[i] * light[at + 2]);
                sky += weights[i] * light[at + 3];
            }
            mesh.set(vertex, Mesh.AMBIENT_OCCLUSION, Math.lerp(DARKEST, 1, Math.min(1, sky / OPEN_SKY)));
            // Deep inside the crown light has no main direction, so this makes the normal point up and outwards there.
            Vector3f outward = position.setComponent(2, 0).add(1e-4f, 0, 0).normalize(0.3f);
            towardsLight.add(outward).add(0, 0, 0.5f).normalize();
            mesh.set(
                    vertex,
                    Mesh.NORMAL,
                    mesh.get(vertex, Mesh.NORMAL).lerp(towardsLight, bend).normalize());
        }
    }

    /**
     * Propagates light from one direction, visiting each cell after its neighbour on the side of the light. A step that
     * would wrap from one row to the next would carry the crown's shadow with it, so those cells start with full light
     * instead.
     */
    private void sweep(int[] direction, float[] depth) {
        int step = direction[0] + columns * (direction[1] + rows * direction[2]);
        Vector3f unit = new Vector3f(direction[0], direction[1], direction[2]);
        float length = unit.length();
        unit.div(length);
        float weight = SKY_WEIGHTS[direction[2] + 1];
        float[] leaving = new float[depth.length];
        for (int i = 0; i < depth.length; i++) {
            int cell = step > 0 ? depth.length - 1 - i : i;
            int x = cell % columns + direction[0];
            int y = cell / columns % rows + direction[1];
            boolean inside = x >= 0 && x < columns && y >= 0 && y < rows && cell + step >= 0;
            float arriving = inside && cell + step < depth.length ? leaving[cell + step] : 1;
            leaving[cell] = arriving / (1 + length * depth[cell] * (1 + length * depth[cell] / 2));
            light[4 * cell] += arriving * unit.x;
            light[4 * cell + 1] += arriving * unit.y;
            light[4 * cell + 2] += arriving * unit.z;
            light[4 * cell + 3] += arriving * weight;
        }
    }

    /**
     * Returns the first of the eight cells around a point, and writes their trilinear weights. A point outside the grid
     * is clamped to it.
     */
    private int surround(Vector3f point, float[] weights) {
        float x = Math.clamp(0, columns - 1.001f, (point.x - corner.x) / cellMeters);
        float y = Math.clamp(0, rows - 1.001f, (point.y - corner.y) / cellMeters);
        float z = Math.clamp(0, layers - 1.001f, (point.z - corner.z) / cellMeters);
        int cell = (int) x + columns * ((int) y + rows * (int) z);
        x -= (int) x;
        y -= (int) y;
        z -= (int) z;
        for (int i = 0; i < 8; i++) {
            weights[i] = ((i & 1) == 0 ? 1 - x : x) * ((i & 2) == 0 ? 1 - y : y) * ((i & 4) == 0 ? 1 - z : z);
        }
        return cell;
    }

    private int neighbour(int cell, int i) {
        return cell + (i & 1) + columns * ((i >> 1 & 1) + rows * (i >> 2));
    }
}
