package flywood.internal.world;

import flywood.world.Proportions;
import java.nio.IntBuffer;
import java.util.List;

/** Approximates a crown as a stack of discs, which is accurate enough for picking with a ray. */
final class CrownDiscs {
    static final int BANDS = 8;

    private final float[] radiusFractions = new float[BANDS];

    CrownDiscs(List<MeshModel.Part> parts, Proportions own) {
        float bandsPerMeter = BANDS / (own.heightMeters() - own.crownBaseMeters());
        for (MeshModel.Part part : parts) {
            Mesh mesh = part.mesh();
            IntBuffer indices = mesh.indices();
            for (int i = 0; i < indices.limit(); i++) {
                int from = indices.get(i);
                int to = indices.get(i % 3 == 2 ? i - 2 : i + 1);
                addEdge(
                        (mesh.get(from, Mesh.POSITION + 2) - own.crownBaseMeters()) * bandsPerMeter,
                        (mesh.get(to, Mesh.POSITION + 2) - own.crownBaseMeters()) * bandsPerMeter,
                        radius(mesh, from),
                        radius(mesh, to));
            }
        }
        // The outermost twigs are mostly gaps, so the radii are scaled to make the widest disc match the measured crown
        // width.
        float widest = Float.MIN_NORMAL;
        for (float radius : radiusFractions) {
            widest = Math.max(widest, radius);
        }
        for (int band = 0; band < BANDS; band++) {
            radiusFractions[band] /= widest;
        }
    }

    /** Returns the radius of a band as a fraction of the crown's radius. Bands are counted up from the crown's base. */
    float radiusFraction(int band) {
        return radiusFractions[band];
    }

    /** Widens each band that an edge crosses, using the point of the edge nearest to the band's middle. */
    private void addEdge(float fromBand, float toBand, float fromRadius, float toRadius) {
        int last = Math.min(BANDS - 1, (int) Math.floor(Math.max(fromBand, toBand)));
        for (int band = Math.max(0, (int) Math.min(fromBand, toBand)); band <= last; band++) {
            float along = fromBand == toBand ? 0 : (band + 0.5f - fromBand) / (toBand - fromBand);
            radiusFractions[band] = Math.max(
                    radiusFractions[band], fromRadius + Math.max(0, Math.min(along, 1)) * (toRadius - fromRadius));
        }
    }

    private static float radius(Mesh mesh, int vertex) {
        float x = mesh.get(vertex, Mesh.POSITION);
        float y = mesh.get(vertex, Mesh.POSITION + 1);
        return (float) Math.sqrt(x * x + y * y);
    }
}
