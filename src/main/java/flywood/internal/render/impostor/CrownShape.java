package flywood.internal.render.impostor;

import flywood.internal.render.impostor.ImpostorLayout.Plane;
import flywood.world.Proportions;
import flywood.world.Srgb;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector4f;

/** A model as the far canopy knows it: a few averages, measured from its impostor. */
public final class CrownShape {
    /** Rings from the {@link #middle} out to the crown's radius. */
    public static final int RINGS = 8;
    /** The views of {@link #look}, evenly from level to overhead. */
    public static final int VIEWS = 7;

    public static final int LOOK_FLOATS = 8;

    /** For each ring, the share that is covered from above. */
    public final float[] cover = new float[RINGS + 1];
    /** For each ring, the height of its higher parts, which make the skyline: 0 at the crown's base and 1 at its tip. */
    public final float[] top = new float[RINGS + 1];
    /** The middle of the crown from above, in crown radii from the trunk. */
    public final Vector2f middle = new Vector2f();
    /** sRGB, 0 to 1. */
    public final float[] color = new float[3];

    public final float foliageShare;
    /** The crown's area from the side over its area from above, for a crown as long as it is wide. */
    public final float sideOverTop;

    /** The share of the outline that {@link #top} gives the crown from the side which is really covered. */
    public final float sideCover;

    /** What stands below the crown, from the side: its sRGB colour, and its width over the crown's mean width. */
    public final Vector4f trunk = new Vector4f(0);

    private final float slenderness;
    private final float[][] looks = new float[ImpostorLayout.ELEVATIONS][];

    CrownShape(Impostor impostor) {
        Proportions own = impostor.model.proportions();
        float base = own.crownBaseMeters() / own.heightMeters();
        slenderness = own.heightMeters() / own.spanMeters();
        float topTexels = measureFromAbove(impostor, base);
        float[] sums = new float[6];
        for (int elevation = 0; elevation < looks.length; elevation++) {
            looks[elevation] = measureLook(impostor, elevation, sums);
        }
        float weight = Math.max(sums[4], 1e-6f);
        for (int c = 0; c < 3; c++) {
            color[c] = Srgb.fromLinear(sums[c] / weight) / 255f;
        }
        foliageShare = sums[3] / weight;
        float sideTexels = sums[5] / (1 - base);
        sideOverTop = sideTexels / Math.max(topTexels, 1);
        float outline = 0;
        for (int ring = 0; ring < RINGS; ring++) {
            outline += top[ring] / RINGS;
        }
        float cubeTexels = impostor.layout.framePixels() / impostor.halfWidth;
        sideCover = Math.min(0.9f, sideTexels / Math.max(outline * cubeTexels * cubeTexels, 1));
        impostor.forEachCovered(0, 0, (x, y, texel) -> {
            if (y * impostor.halfWidth < 2 * base - 1) {
                trunk.add(
                        impostor.value(texel, Plane.ALBEDO, 0),
                        impostor.value(texel, Plane.ALBEDO, 1),
                        impostor.value(texel, Plane.ALBEDO, 2),
                        1);
            }
        });
        float trunkTexels = trunk.w;
        trunk.div(Math.max(trunkTexels, 1)).w = trunkTexels / base / Math.max(sideTexels, 1);
    }

    private float measureFromAbove(Impostor impostor, float base) {
        // From overhead, a frame's x is the model's y, and its y the model's -x.
        Vector3f sum = new Vector3f();
        impostor.forEachCovered(0, ImpostorLayout.ELEVATIONS - 1, (x, y, texel) -> sum.add(-y, x, 1));
        middle.set(sum.x, sum.y).mul(impostor.halfWidth / Math.max(sum.z, 1));
        float[] highest = new float[RINGS];
        impostor.forEachCovered(0, ImpostorLayout.ELEVATIONS - 1, (x, y, texel) -> {
            int ring = Math.min(RINGS - 1, (int) (RINGS
                    * impostor.halfWidth
                    * Math.hypot(-y - middle.x / impostor.halfWidth, x - middle.y / impostor.halfWidth)));
            cover[ring]++;
            float height = (1 + impostor.halfWidth * (2 * impostor.value(texel, Plane.DEPTH, 0) - 1)) / 2;
            top[ring] += height;
            highest[ring] = Math.max(highest[ring], height);
        });
        float texels = 0;
        float ringTexels = impostor.layout.framePixels() / (2 * impostor.halfWidth * RINGS);
        for (int ring = 0; ring < RINGS; ring++) {
            texels += cover[ring];
            top[ring] = cover[ring] == 0
                    ? 0
                    : Math.max(0, (0.2f * top[ring] / cover[ring] + 0.8f * highest[ring] - base) / (1 - base));
            cover[ring] = Math.min(1, cover[ring] / ((float) Math.PI * (2 * ring + 1) * ringTexels * ringTexels));
        }
        top[RINGS] = top[RINGS - 1];
        return texels;
    }

    /**
     * The {@link #look} from one elevation. Adds to {@code sums}: linear colour, foliage, their weight, and
     * the texels of a side view. Higher texels count for more, as the lower ones are mostly hidden in a forest.
     */
    private static float[] measureLook(Impostor impostor, int elevation, float[] sums) {
        float[] look = new float[LOOK_FLOATS];
        float pitch = ImpostorLayout.elevationRadians(elevation);
        float up = (float) Math.cos(pitch) * impostor.halfWidth;
        float toward = (float) Math.sin(pitch) * impostor.halfWidth;
        int step = impostor.layout.azimuths() / 4;
        for (int azimuth = 0; azimuth < impostor.layout.azimuths(); azimuth += step) {
            float east = (float) Math.cos(impostor.layout.azimuthRadians(azimuth));
            float north = (float) Math.sin(impostor.layout.azimuthRadians(azimuth));
            impostor.forEachCovered(azimuth, elevation, (x, y, texel) -> {
                float share =
                        Math.max(0.01f, (1 + y * up + (2 * impostor.value(texel, Plane.DEPTH, 0) - 1) * toward) / 2);
                float weight =
                        elevation == 0 ? share * share * share : elevation == 1 ? share : (float) Math.sqrt(share);
                float normalX = 2 * impostor.value(texel, Plane.NORMAL, 0) - 1;
                float normalY = 2 * impostor.value(texel, Plane.NORMAL, 1) - 1;
                float rise = 2 * impostor.value(texel, Plane.NORMAL, 2) - 1;
                float facing = east * normalX + north * normalY;
                // A short mean normal stands for many that point every way.
                float scatter = (1 - normalX * normalX - normalY * normalY - rise * rise) / 3;
                look[0] += weight * facing;
                look[1] += weight * rise;
                look[2] += weight * impostor.value(texel, Plane.DEPTH, 1);
                look[3] += weight;
                look[4] += weight * (facing * facing + scatter);
                look[5] += weight * (rise * rise + scatter);
                look[6] += weight * facing * rise;
                for (int c = 0; c < 3; c++) {
                    sums[c] += weight * Srgb.toLinear(impostor.texels[4 * texel + c]);
                }
                sums[3] += weight * impostor.value(texel, Plane.NORMAL, 3);
                sums[4] += weight;
                sums[5] += elevation == 0 ? 0.25f : 0;
            });
        }
        float total = Math.max(look[3], 1e-6f);
        for (int i = 0; i < LOOK_FLOATS; i++) {
            look[i] /= total;
        }
        return look;
    }

    /**
     * A mean over what is seen from one of the {@link #VIEWS}, with t the normal's level part towards the viewer and u
     * its upward part. {@code which} picks from: t, u, openness, 1, t * t, u * u, t * u, 0.
     */
    public float look(int view, int which) {
        double pitch = Math.PI / 2 * view / (VIEWS - 1);
        double inCube = Math.atan2(Math.sin(pitch), Math.cos(pitch) * slenderness);
        float row = (float) Math.min(inCube / (Math.PI / 2), 0.9999) * (looks.length - 1);
        return looks[(int) row][which] + (row % 1) * (looks[(int) row + 1][which] - looks[(int) row][which]);
    }
}
