package flywood.grow.detail;

import flywood.world.Material;
import flywood.world.Mesh;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3f;

/**
 * Replaces each cluster of neighbouring cards by one of them, enlarged to stand for all: the stochastic simplification
 * of Cook, Halstead, Planck and Ryu (2007), with clusters in place of chance so that a crown keeps its lobes and tip.
 */
final class Thinning {
    /**
     * How far a card's radius may grow, in errors. A card is a texture of leaves, not an edge: its growth moves the
     * crown's outline by a small part of this.
     */
    private static final float GROWTH_PER_ERROR = 9;

    /** The cards of a cluster hide each other, so one card needs less than their whole area. Fitted to silhouettes. */
    private static final float AREA_POWER = 0.89f;

    /** @param spread the sum of the squares of the cards' distances from the centre, along each axis */
    private record Cluster(List<Piece> cards, float area, Vector3f centre, Vector3f spread) {
        static Cluster of(List<Piece> cards) {
            float area = 0;
            Vector3f centre = new Vector3f();
            for (Piece card : cards) {
                area += card.area();
                centre.fma(card.area(), card.centre());
            }
            centre.div(area);
            Vector3f spread = new Vector3f();
            Vector3f offset = new Vector3f();
            for (Piece card : cards) {
                spread.fma(card.centre().sub(centre, offset), offset);
            }
            return new Cluster(cards, area, centre, spread);
        }
    }

    private final float[] vertices;
    private final Material material;
    private final List<Piece> cards;

    Thinning(float[] vertices, Material material, List<Piece> cards) {
        this.vertices = vertices;
        this.material = material;
        this.cards = cards;
    }

    /** The cards that are kept. Their vertices are rewritten in {@code moved}, a copy of the mesh's. */
    List<Piece> thin(float share, float errorMeters, float[] moved) {
        float meanRadius = 0;
        for (Piece card : cards) {
            meanRadius += card.radiusMeters() / cards.size();
        }
        float mostScale = 1 + GROWTH_PER_ERROR * errorMeters / meanRadius;
        int count = (int) Math.ceil(cards.size() * Math.max(share, 1 / (mostScale * mostScale)));
        List<Piece> kept = new ArrayList<>();
        for (Cluster cluster : cluster(count)) {
            kept.add(merge(cluster, moved));
        }
        return kept;
    }

    /** Halves the most scattered cluster, again and again. */
    private List<Cluster> cluster(int count) {
        PriorityQueue<Cluster> open = new PriorityQueue<>(
                Comparator.comparingDouble(cluster -> -cluster.spread().lengthSquared()));
        List<Cluster> done = new ArrayList<>();
        open.add(Cluster.of(cards));
        while (!open.isEmpty() && open.size() + done.size() < count) {
            Cluster widest = open.remove();
            int axis = widest.spread().maxComponent();
            List<Piece> low = new ArrayList<>();
            List<Piece> high = new ArrayList<>();
            for (Piece card : widest.cards()) {
                (card.centre().get(axis) < widest.centre().get(axis) ? low : high).add(card);
            }
            if (low.isEmpty() || high.isEmpty()) {
                done.add(widest);
            } else {
                open.add(Cluster.of(low));
                open.add(Cluster.of(high));
            }
        }
        done.addAll(open);
        return done;
    }

    private Piece merge(Cluster cluster, float[] moved) {
        Piece kept = nearest(cluster.cards(), cluster.centre());
        float scale = (float) Math.pow(cluster.area() / kept.area(), AREA_POWER / 2);
        for (int vertex : kept.indices()) {
            Vector3f place = Piece.position(vertices, vertex)
                    .sub(kept.centre())
                    .mul(scale)
                    .add(cluster.centre());
            int at = vertex * Mesh.VERTEX_FLOATS;
            moved[at + Mesh.POSITION] = place.x;
            moved[at + Mesh.POSITION + 1] = place.y;
            moved[at + Mesh.POSITION + 2] = place.z;
            // Each corner is lit like the leaves that it now covers.
            int like = nearestVertex(nearest(cluster.cards(), place), place) * Mesh.VERTEX_FLOATS;
            moved[at + Mesh.OPENNESS] = vertices[like + Mesh.OPENNESS];
            if (material.sides() == Material.Sides.BOTH_ALIKE) {
                System.arraycopy(vertices, like + Mesh.NORMAL, moved, at + Mesh.NORMAL, 3);
            }
        }
        return new Piece(kept.indices(), scale * scale * kept.area(), cluster.centre(), scale * kept.radiusMeters());
    }

    private static Piece nearest(List<Piece> among, Vector3f place) {
        Piece best = among.get(0);
        for (Piece card : among) {
            best = card.centre().distanceSquared(place) < best.centre().distanceSquared(place) ? card : best;
        }
        return best;
    }

    private int nearestVertex(Piece card, Vector3f place) {
        int best = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int vertex : card.indices()) {
            float distance = Piece.position(vertices, vertex).distanceSquared(place);
            if (distance < least) {
                least = distance;
                best = vertex;
            }
        }
        return best;
    }
}
