package flywood.internal.render.impostor;

import flywood.internal.render.impostor.ImpostorLayout.Plane;
import flywood.world.Proportions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector2f;

/**
 * Cuts an impostor's cards to the tree, since a transparent texel costs as much as a leaf. A view lies between four
 * frames, and its card is a small convex polygon around all four.
 */
public final class Outlines {
    public static final int CORNERS = 4;

    /** Frames are fenced in by straight lines in this many directions, of which all but {@link #CORNERS} are dropped. */
    private static final int FENCES = 24;

    private Outlines() {}

    /**
     * The table that shaders/impostor.vert reads, four floats a texel. Each row of views has a row of corners: x, y, and
     * the y of the lowest foliage. The last row starts with the model's proportions.
     */
    static float[] table(Impostor impostor) {
        int azimuths = impostor.layout.azimuths();
        float[][] reaches = new float[azimuths * ImpostorLayout.ELEVATIONS][];
        Arrays.setAll(reaches, frame -> reach(impostor, frame % azimuths, frame / azimuths));
        float[] table = new float[reaches.length * CORNERS * 4];
        int at = 0;
        for (int frame = 0; frame < reaches.length - azimuths; frame++) {
            int next = frame - frame % azimuths + (frame + 1) % azimuths;
            float[] reach = reaches[frame].clone();
            for (int other : new int[] {next, frame + azimuths, next + azimuths}) {
                for (int i = 0; i < reach.length; i++) {
                    reach[i] = Math.max(reach[i], reaches[other][i]);
                }
            }
            for (Vector2f corner : polygon(reach)) {
                table[at] = corner.x;
                table[at + 1] = corner.y;
                table[at + 2] = reach[FENCES] > -1 ? -reach[FENCES] : underCrown(impostor, frame / azimuths + 1);
                at += 4;
            }
        }
        Proportions own = impostor.model.proportions();
        table[at] = own.crownBaseMeters() / own.heightMeters();
        table[at + 1] = 2 * own.dbhMeters() / own.spanMeters();
        table[at + 2] = impostor.halfWidth;
        table[at + 3] = own.spanRatio();
        return table;
    }

    /** Where foliage would begin in a view of a model that has none. */
    private static float underCrown(Impostor impostor, int elevation) {
        Proportions own = impostor.model.proportions();
        double pitch = ImpostorLayout.elevationRadians(elevation);
        double base = 2 * own.crownBaseMeters() / own.heightMeters() - 1;
        return (float) (base * Math.cos(pitch) - 0.6 * Math.sin(pitch)) / impostor.halfWidth;
    }

    /** How far a frame's texels reach in the direction of each fence; and last, how far down its foliage reaches. */
    private static float[] reach(Impostor impostor, int azimuth, int elevation) {
        int side = impostor.layout.framePixels();
        float[] lefts = new float[side];
        float[] rights = new float[side];
        Arrays.fill(lefts, 1);
        Arrays.fill(rights, -1);
        float[] reach = new float[FENCES + 1];
        reach[FENCES] = -1;
        impostor.forEachCovered(azimuth, elevation, (x, y, texel) -> {
            int row = (int) ((y + 1) * side / 2);
            lefts[row] = Math.min(lefts[row], x);
            rights[row] = x;
            if (-y > reach[FENCES] && impostor.value(texel, Plane.NORMAL, 3) > 0.5f) {
                reach[FENCES] = -y;
            }
        });
        for (int fence = 0; fence < FENCES; fence++) {
            Vector2f out = direction(fence);
            for (int row = 0; row < side; row++) {
                if (lefts[row] <= rights[row]) {
                    float along = out.x * (out.x > 0 ? rights[row] : lefts[row]) + out.y * ((2f * row + 1) / side - 1);
                    reach[fence] = Math.max(reach[fence], along);
                }
            }
            reach[fence] += 1.5f / side;
        }
        return reach;
    }

    /** Drops, one at a time, the fence whose loss adds the least area. Corners run counter-clockwise. */
    private static List<Vector2f> polygon(float[] reach) {
        List<Integer> fences = new ArrayList<>();
        for (int fence = 0; fence < FENCES; fence++) {
            fences.add(fence);
        }
        while (fences.size() > CORNERS) {
            int cheapest = 0;
            float least = Float.POSITIVE_INFINITY;
            for (int i = 0; i < fences.size(); i++) {
                int before = fences.get((i + fences.size() - 1) % fences.size());
                int after = fences.get((i + 1) % fences.size());
                // Fences that are half a turn or more apart do not meet.
                if (Math.floorMod(after - before, FENCES) < FENCES / 2) {
                    Vector2f start = meet(reach, before, fences.get(i));
                    Vector2f edge = meet(reach, fences.get(i), after).sub(start);
                    Vector2f tip = meet(reach, before, after).sub(start);
                    float added = Math.abs(edge.x * tip.y - edge.y * tip.x);
                    cheapest = added < least ? i : cheapest;
                    least = Math.min(least, added);
                }
            }
            fences.remove(cheapest);
        }
        List<Vector2f> corners = new ArrayList<>();
        for (int i = 0; i < CORNERS; i++) {
            corners.add(meet(reach, fences.get(i), fences.get((i + 1) % CORNERS)));
        }
        return corners;
    }

    private static Vector2f meet(float[] reach, int first, int second) {
        Vector2f a = direction(first);
        Vector2f b = direction(second);
        return new Vector2f(reach[first] * b.y - reach[second] * a.y, reach[second] * a.x - reach[first] * b.x)
                .div(a.x * b.y - a.y * b.x);
    }

    private static Vector2f direction(int fence) {
        double angle = 2 * Math.PI * fence / FENCES;
        return new Vector2f((float) Math.cos(angle), (float) Math.sin(angle));
    }
}
