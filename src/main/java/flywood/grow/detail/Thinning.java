package flywood.grow.detail;

import flywood.world.Material;
import flywood.world.Mesh;
import flywood.world.Proportions;
import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3f;

/**
 * Replaces each cluster of neighbouring cards by one of them, enlarged to stand for all: the stochastic simplification
 * of Cook, Halstead, Planck and Ryu (2007), with clusters in place of chance so that a crown keeps its lobes and tip.
 */
final class Thinning {
    /** Cards are merged only while the radius of what replaces them stays within this many errors: a few pixels. */
    private static final float LARGEST_RADIUS_ERRORS = 4.5f;

    /** The ground that a cluster covers, per square metre of its variance; and how much its cards hide each other. */
    private static final float FOOTPRINT = 8;

    private static final float OVERLAP = 0.22f;

    /**
     * @param spread the sum of the squares of the cards' distances from the centre, along each axis
     * @param looseness how scattered it is, for the size of its cards: the small ones of a spire are merged last
     */
    private record Cluster(List<Piece> cards, float area, Vector3f centre, Vector3f spread, float looseness) {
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
            return new Cluster(cards, area, centre, spread, spread.length() * cards.size() / area);
        }

        /** The card that is tilted most like the average, so that cover holds both from above and from the side. */
        Piece typicalCard() {
            float planArea = 0;
            for (Piece card : cards) {
                planArea += card.planArea();
            }
            float flatness = planArea / area;
            Piece best = cards.get(0);
            float least = Float.POSITIVE_INFINITY;
            for (Piece card : cards) {
                // Dividing by the area passes over small cards and slivers.
                float oddness = (Math.abs(card.planArea() / card.area() - flatness) + 0.05f)
                        * card.radiusMeters()
                        / card.area();
                if (oddness < least) {
                    least = oddness;
                    best = card;
                }
            }
            return best;
        }

        /** The area of one card that covers as much: the less, the more tightly they crowd. Fitted to silhouettes. */
        float coveringArea() {
            float one = area / cards.size();
            float footprint = one + FOOTPRINT * (spread.x + spread.y + spread.z) / cards.size();
            return area / (1 + OVERLAP * (area - one) / footprint);
        }
    }

    private final float[] vertices;
    private final Material material;
    private final List<Piece> cards;
    private final Proportions bounds;

    Thinning(float[] vertices, Material material, List<Piece> cards, Proportions bounds) {
        this.bounds = bounds;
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
        float mostScale = Math.max(1, LARGEST_RADIUS_ERRORS * errorMeters / meanRadius);
        int count = (int) Math.ceil(cards.size() * Math.max(share, 1 / (mostScale * mostScale)));
        List<Piece> kept = new ArrayList<>();
        for (Cluster cluster : cluster(count)) {
            kept.add(merge(cluster, moved));
        }
        return kept;
    }

    /** Halves the most scattered cluster, again and again. */
    private List<Cluster> cluster(int count) {
        PriorityQueue<Cluster> open = new PriorityQueue<>((a, b) -> Float.compare(b.looseness(), a.looseness()));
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
        Piece kept = cluster.typicalCard();
        float scale = (float) Math.sqrt(cluster.coveringArea() / kept.area());
        int[] corners = kept.corners();
        for (int vertex : corners) {
            move(
                    vertex,
                    Piece.position(vertices, vertex)
                            .sub(kept.centre())
                            .mul(scale)
                            .add(cluster.centre()),
                    cluster,
                    moved);
        }
        // The corners of a large card all lie out in the light, so it is brought to the mean of those it replaces.
        float openness = 0;
        for (Piece card : cluster.cards()) {
            openness += meanOpenness(vertices, card) * card.area() / cluster.area();
        }
        float excess = meanOpenness(moved, kept) - openness;
        for (int vertex : corners) {
            int at = vertex * Mesh.VERTEX_FLOATS + Mesh.OPENNESS;
            moved[at] = Math.max(0, Math.min(1, moved[at] - excess));
        }
        return Piece.measure(moved, kept.indices());
    }

    /** A corner is lit like the leaves that it comes to cover. */
    private void move(int vertex, Vector3f place, Cluster cluster, float[] moved) {
        keepInBounds(place);
        int at = vertex * Mesh.VERTEX_FLOATS;
        moved[at + Mesh.POSITION] = place.x;
        moved[at + Mesh.POSITION + 1] = place.y;
        moved[at + Mesh.POSITION + 2] = place.z;
        int like = nearestVertex(nearest(cluster.cards(), place), place) * Mesh.VERTEX_FLOATS;
        moved[at + Mesh.OPENNESS] = vertices[like + Mesh.OPENNESS];
        if (material.sides() == Material.Sides.BOTH_ALIKE) {
            System.arraycopy(vertices, like + Mesh.NORMAL, moved, at + Mesh.NORMAL, 3);
        }
    }

    private static float meanOpenness(float[] from, Piece card) {
        float sum = 0;
        for (int vertex : card.indices()) {
            sum += from[vertex * Mesh.VERTEX_FLOATS + Mesh.OPENNESS];
        }
        return sum / card.indices().length;
    }

    /** Culling trusts the full mesh's bounds, so no level may reach beyond them. */
    private void keepInBounds(Vector3f place) {
        float inward = Math.min(1, bounds.crownWidthMeters() / 2 / Vector3f.length(place.x, place.y, 1e-9f));
        place.mul(inward, inward, 1);
        place.z = Math.max(bounds.bottomMeters(), Math.min(place.z, bounds.heightMeters()));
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
            float distance = Piece.distanceSquared(vertices, vertex, place);
            if (distance < least) {
                least = distance;
                best = vertex;
            }
        }
        return best;
    }
}
