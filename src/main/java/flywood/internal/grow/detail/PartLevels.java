package flywood.internal.grow.detail;

import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel.Part;
import flywood.world.Proportions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Intersectionf;
import org.joml.Vector3f;

/** One part of a model, split into connected pieces once so that it can be reassembled at any level of detail. */
public final class PartLevels {
    /**
     * Foliage is treated as cards if it has at least this many pieces that are small compared with the whole and have
     * few triangles.
     */
    private static final int MIN_CARDS = 100;

    private static final float MAX_CARD_FRACTION = 0.3f;
    private static final int MAX_CARD_TRIANGLES = 64;

    /**
     * Collapsing edges always makes a trunk thinner, which is noticeable, so wood is allowed only this fraction of the
     * error.
     */
    private static final float WOOD_ERROR_SCALE = 0.7f;
    /**
     * Fronds are allowed this multiple of the error. meshoptimizer penalises moving an open border heavily, but a
     * cut-out frond's border is transparent.
     */
    private static final float FROND_ERROR_SCALE = 5.5f;
    /** A twig thinner than this fraction of the error is less than a pixel wide, and may be pruned. */
    private static final float PRUNE_ERROR_SCALE = 0.6f;

    private static final int CORNERS_TRIED = 500;

    private final Material material;
    private final float[] vertices;
    private final CardMerger merger;
    private final Piece whole;
    private final List<Piece> cards = new ArrayList<>();
    /** The pieces that are not cards, thickest first. */
    private final List<Piece> solids = new ArrayList<>();

    /** Splits a part. {@code bounds} are those of the whole model, and no level extends beyond them. */
    public PartLevels(Part part, Proportions bounds) {
        Mesh mesh = part.mesh();
        material = part.material();
        vertices = new float[mesh.vertexCount() * Mesh.VERTEX_FLOATS];
        mesh.vertices().get(vertices);
        int[] indices = new int[3 * mesh.triangleCount()];
        mesh.indices().get(indices);
        whole = Piece.measure(vertices, indices);
        for (Piece piece : Piece.split(vertices, Meshopt.inCacheOrder(indices, mesh.vertexCount()))) {
            boolean card = material.isFoliage()
                    && piece.triangleCount() <= MAX_CARD_TRIANGLES
                    && piece.radiusMeters() < MAX_CARD_FRACTION * whole.radiusMeters();
            (card ? cards : solids).add(piece);
        }
        if (cards.size() < MIN_CARDS) {
            solids.addAll(cards);
            cards.clear();
        }
        solids.sort(Comparator.comparingDouble(piece -> -piece.thicknessMeters()));
        merger = new CardMerger(vertices, material, cards, bounds);
    }

    /** Returns every triangle that has an area, in drawing order. */
    public Part full() {
        return assemble(vertices, cards, indicesOf(solids));
    }

    /**
     * Returns the part reduced to this fraction of its triangles, as far as the error allows. Thin wood may vanish
     * entirely.
     */
    public Part simplified(float fraction, float errorMeters) {
        int[] all = indicesOf(solids);
        int wanted = Math.round(fraction * all.length / 3);
        int kept = all.length / 3;
        // Pruning stops short of the target, and the rest is saved by simplifying the thick wood.
        for (int i = solids.size() - 1; i >= 0 && kept > 1.5f * wanted && !material.isFoliage(); i--) {
            if (solids.get(i).thicknessMeters() < PRUNE_ERROR_SCALE * errorMeters) {
                kept -= solids.get(i).triangleCount();
            }
        }
        float allowed = errorMeters
                * (material.isFoliage() && material.alphaCutoff() > 0 ? FROND_ERROR_SCALE : WOOD_ERROR_SCALE);
        int[] collapsed = Meshopt.simplify(vertices, Arrays.copyOf(all, 3 * kept), wanted, allowed);
        if (material.isFoliage() && material.alphaCutoff() == 0 && deviates(all, collapsed, 2 * errorMeters)) {
            collapsed = all;
        }
        float[] moved = vertices.clone();
        List<Piece> fewer = cards.isEmpty() ? cards : merger.merge(fraction, errorMeters, moved);
        return assemble(moved, fewer, Meshopt.inCacheOrder(collapsed, vertices.length / Mesh.VERTEX_FLOATS));
    }

    /**
     * Returns whether some vertex of a surface is further than this from its simplified form. This catches a two-sided
     * flat fin, which has no border, so meshoptimizer sees no error in collapsing it.
     */
    private boolean deviates(int[] before, int[] after, float meters) {
        Vector3f[] points = {new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f(), new Vector3f()};
        for (int corner = 0; corner < before.length; corner += before.length / CORNERS_TRIED + 1) {
            Vector3f point = position(before[corner], points[3]);
            boolean near = false;
            for (int i = 0; i < after.length && !near; i += 3) {
                Intersectionf.findClosestPointOnTriangle(
                        position(after[i], points[0]),
                        position(after[i + 1], points[1]),
                        position(after[i + 2], points[2]),
                        point,
                        points[4]);
                near = point.distance(points[4]) <= meters;
            }
            if (!near) {
                return true;
            }
        }
        return false;
    }

    private Vector3f position(int vertex, Vector3f dest) {
        int at = vertex * Mesh.VERTEX_FLOATS + Mesh.POSITION;
        return dest.set(vertices[at], vertices[at + 1], vertices[at + 2]);
    }

    /**
     * Builds a part with the outer and upper cards first, so that the depth test rejects the many cards behind them.
     * Vertices are stored in order of first use, and unused ones are dropped.
     */
    private Part assemble(float[] from, List<Piece> someCards, int[] solidIndices) {
        List<Piece> ordered = new ArrayList<>(someCards);
        ordered.sort(Comparator.comparingDouble(card -> -exposure(card.centre())));
        int[] cardIndices = indicesOf(ordered);
        int[] indices = Arrays.copyOf(cardIndices, cardIndices.length + solidIndices.length);
        System.arraycopy(solidIndices, 0, indices, cardIndices.length, solidIndices.length);

        float[] used = new float[from.length];
        int[] numbers = new int[from.length / Mesh.VERTEX_FLOATS];
        int count = 0;
        for (int i = 0; i < indices.length; i++) {
            if (numbers[indices[i]] == 0) {
                System.arraycopy(
                        from, indices[i] * Mesh.VERTEX_FLOATS, used, count * Mesh.VERTEX_FLOATS, Mesh.VERTEX_FLOATS);
                numbers[indices[i]] = ++count;
            }
            indices[i] = numbers[indices[i]] - 1;
        }
        return new Part(new Mesh(Arrays.copyOf(used, count * Mesh.VERTEX_FLOATS), indices), material);
    }

    /**
     * Returns how far out in the crown a point is. Distance from the axis counts for more than height, because crowns
     * are taller than they are wide.
     */
    private float exposure(Vector3f place) {
        return 2.5f * place.distance(whole.centre().x, whole.centre().y, place.z) + place.z;
    }

    private static int[] indicesOf(List<Piece> pieces) {
        int length = 0;
        for (Piece piece : pieces) {
            length += piece.indices().length;
        }
        int[] indices = new int[length];
        int at = 0;
        for (Piece piece : pieces) {
            System.arraycopy(piece.indices(), 0, indices, at, piece.indices().length);
            at += piece.indices().length;
        }
        return indices;
    }
}
