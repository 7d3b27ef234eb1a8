package flywood.internal.grow.detail;

import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.world.Proportions;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3f;

/**
 * Replaces each cluster of neighbouring cards with one of them, enlarged to cover the same area. This is the stochastic
 * simplification of Cook, Halstead, Planck and Ryu (2007), but it picks cards by cluster and not at random, so that a
 * crown keeps its lobes and tip.
 */
final class CardMerger {
    /**
     * Cards are merged only while the radius of their replacement is at most this multiple of the error, which is a few
     * pixels.
     */
    private static final float MAX_RADIUS_IN_ERRORS = 4.5f;

    private final float[] vertices;
    private final Material material;
    private final List<Piece> cards;
    private final Cluster all;
    private final Proportions bounds;

    CardMerger(float[] vertices, Material material, List<Piece> cards, Proportions bounds) {
        this.bounds = bounds;
        this.vertices = vertices;
        this.material = material;
        this.cards = cards;
        all = new Cluster(cards);
    }

    /**
     * Returns the cards that are kept. Their vertices are rewritten in {@code moved}, which is a copy of the mesh's
     * vertices.
     */
    List<Piece> merge(float fraction, float errorMeters, float[] moved) {
        float meanRadius = 0;
        for (Piece card : cards) {
            meanRadius += card.radiusMeters() / cards.size();
        }
        float maxScale = Math.max(1, MAX_RADIUS_IN_ERRORS * errorMeters / meanRadius);
        int count = (int) Math.ceil(cards.size() * Math.max(fraction, 1 / (maxScale * maxScale)));
        List<Piece> kept = new ArrayList<>();
        for (Cluster cluster : all.cutInto(count)) {
            Piece card = cluster.typicalCard();
            int[] corners = card.corners();
            enlarge(card, corners, cluster, moved);
            relight(card, corners, cluster, moved);
            kept.add(Piece.measure(moved, card.indices()));
        }
        return kept;
    }

    private void enlarge(Piece kept, int[] corners, Cluster cluster, float[] moved) {
        float scale = (float) Math.sqrt(cluster.coveringArea() / kept.area());
        for (int vertex : corners) {
            move(
                    vertex,
                    Piece.position(vertices, vertex)
                            .sub(kept.centre())
                            .mul(scale)
                            .add(cluster.centre),
                    cluster,
                    moved);
        }
    }

    /**
     * The corners of an enlarged card all stick out into the light, so this shifts its ambient occlusion to the mean of
     * the cards it replaces.
     */
    private void relight(Piece kept, int[] corners, Cluster cluster, float[] moved) {
        float ambientOcclusion = 0;
        for (Piece card : cluster.cards) {
            ambientOcclusion += meanAmbientOcclusion(vertices, card) * card.area() / cluster.area;
        }
        float excess = meanAmbientOcclusion(moved, kept) - ambientOcclusion;
        for (int vertex : corners) {
            int at = vertex * Mesh.VERTEX_FLOATS + Mesh.AMBIENT_OCCLUSION;
            moved[at] = Math.max(0, Math.min(1, moved[at] - excess));
        }
    }

    /** Moves a corner, and gives it the lighting of the leaves that it now covers. */
    private void move(int vertex, Vector3f place, Cluster cluster, float[] moved) {
        keepInBounds(place);
        int at = vertex * Mesh.VERTEX_FLOATS;
        moved[at + Mesh.POSITION] = place.x;
        moved[at + Mesh.POSITION + 1] = place.y;
        moved[at + Mesh.POSITION + 2] = place.z;
        int like = nearestVertex(cluster.nearestCard(place), place) * Mesh.VERTEX_FLOATS;
        moved[at + Mesh.AMBIENT_OCCLUSION] = vertices[like + Mesh.AMBIENT_OCCLUSION];
        if (material.sides() == Material.Sides.BOTH_ALIKE) {
            System.arraycopy(vertices, like + Mesh.NORMAL, moved, at + Mesh.NORMAL, 3);
        }
    }

    private static float meanAmbientOcclusion(float[] from, Piece card) {
        float sum = 0;
        for (int vertex : card.indices()) {
            sum += from[vertex * Mesh.VERTEX_FLOATS + Mesh.AMBIENT_OCCLUSION];
        }
        return sum / card.indices().length;
    }

    /** Culling uses the bounds of the full mesh, so no level may extend beyond them. */
    private void keepInBounds(Vector3f place) {
        float inward = Math.min(1, bounds.spanMeters() / 2 / Vector3f.length(place.x, place.y, 1e-9f));
        place.mul(inward, inward, 1);
        place.z = Math.max(bounds.bottomMeters(), Math.min(place.z, bounds.heightMeters()));
    }

    private int nearestVertex(Piece card, Vector3f place) {
        int best = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int vertex : card.indices()) {
            float distance = Piece.distanceSquared(vertices, vertex, place);
            if (distance < least) {
                least = distance;
                best = vertex;
            }
        }
        return best;
    }
}
