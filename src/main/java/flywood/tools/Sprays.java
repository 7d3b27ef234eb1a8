package flywood.tools;

import static flywood.tools.LeafCanvas.step;

import flywood.internal.grow.tree.ShapeRandom;
import flywood.internal.world.Image;
import flywood.tools.LeafCanvas.Blade;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.joml.Math;
import org.joml.Vector2f;

/**
 * Paints twigs with their leaves or needles. A transparent texel costs as much to draw as a leaf, so each spray
 * branches until it fills its card. Lengths are fractions of the stalk.
 */
final class Sprays {
    /**
     * A short piece of twig.
     *
     * @param outer from 0 at the base of its twig to 1 at the tip
     * @param tone from 0 for a twig in the shade of the others to 1 for one that lies on top
     */
    private record Joint(Vector2f from, Vector2f to, float heading, int order, float outer, float tone) {
        /**
         * Returns a brightness that varies in broad patches. Only those survive in the mipmaps, where they keep a
         * distant card from looking flat.
         */
        float light() {
            float fromStalk = Math.min(1, to.distance(0, 0.3f) / 0.5f);
            return 0.52f + 0.42f * tone + 0.26f * fromStalk;
        }
    }

    /**
     * How twigs branch.
     *
     * @param spacings the distances between side twigs: first on the stalk, then on its side twigs, and so on
     * @param reach the longest side twig of a side twig, as a fraction of what is left of its parent
     * @param margin the room that the foliage needs around a twig
     */
    private record Habit(float angle, float reach, float wander, float margin, List<Double> spacings) {
        Habit(float angle, float reach, float wander, float margin, double... spacings) {
            this(angle, reach, wander, margin, Arrays.stream(spacings).boxed().toList());
        }
    }

    private static final int SIDE = 512;
    private static final float JOINT_LENGTH = 0.006f;
    private static final int TWIG_COLOUR = 0x4a3f30;

    private final LeafCanvas canvas = LeafCanvas.diagonal(SIDE);
    private final List<Joint> joints = new ArrayList<>();
    private final ShapeRandom random;
    private final Habit habit;

    private Sprays(long seed, Habit habit) {
        random = new ShapeRandom(seed);
        this.habit = habit;
        grow(new Vector2f(0, 0.005f), 0, 0.97f - 1.4f * habit.margin(), 0, 0.5f);
    }

    static Image oak() {
        Blade lobed = t -> arch(t * (0.55f + 0.45f * t)) * (0.19f + 0.13f * Math.abs(Math.sin(14 * t)));
        return new Sprays(1, new Habit(0.85f, 0.3f, 0.08f, 0.04f, 0.085f, 0.055f))
                .broadleaves(lobed, 0.074f, 0.021f, 0x445a2c, 0x5e7238);
    }

    static Image beech() {
        Blade oval = t -> 0.33f * arch(t) * (1 - 0.25f * t * t * t);
        return new Sprays(2, new Habit(0.75f, 0.26f, 0.04f, 0.035f, 0.075f, 0.05f))
                .broadleaves(oval, 0.06f, 0.022f, 0x465e2e, 0x60783c);
    }

    static Image birch() {
        Blade toothed = t -> Math.min(0.75f * Math.sqrt(t), 0.56f * (1 - t)) + 0.03f * (t * 11 % 1);
        return new Sprays(3, new Habit(0.6f, 0.3f, 0.04f, 0.03f, 0.068f, 0.055f))
                .broadleaves(toothed, 0.05f, 0.017f, 0x506832, 0x6c8040);
    }

    static Image aspen() {
        Blade round = t -> 0.98f * Math.sqrt(t * (1 - t)) * (1 - 0.4f * t * t * t * t);
        return new Sprays(4, new Habit(0.85f, 0.3f, 0.04f, 0.035f, 0.074f, 0.055f))
                .broadleaves(round, 0.05f, 0.022f, 0x4a6236, 0x667a48);
    }

    /** Paints the bare twigs that the cards of every broadleaf show in winter. */
    static Image bare() {
        Sprays twigs = new Sprays(9, new Habit(0.55f, 0.55f, 0.07f, 0.01f, 0.13f, 0.085f, 0.06f));
        twigs.paintTwigs();
        return twigs.canvas.toImage();
    }

    static Image spruce() {
        return new Sprays(5, new Habit(0.8f, 0.33f, 0.012f, 0.014f, 0.06f, 0.022f))
                .needles(0.015f, 0.7f, 5, 0, 0x30442a, 0x50643a);
    }

    static Image fir() {
        return new Sprays(6, new Habit(0.85f, 0.34f, 0.012f, 0.016f, 0.068f, 0.027f))
                .needles(0.014f, 1.1f, 6, 0, 0x30462c, 0x506640);
    }

    static Image cedar() {
        return new Sprays(7, new Habit(0.86f, 0.34f, 0.012f, 0.012f, 0.064f, 0.019f, 0.012f))
                .needles(0.012f, 0.6f, 4, 0, 0x344826, 0x566a34);
    }

    static Image pine() {
        return new Sprays(8, new Habit(0.75f, 0.5f, 0.05f, 0.05f, 0.09f, 0.07f))
                .needles(0.052f, 1, 4, 0.2f, 0x3a5034, 0x607448);
    }

    private static float arch(float t) {
        return (float) java.lang.Math.pow(4 * t * (1 - t), 0.62);
    }

    private void grow(Vector2f base, float firstHeading, float length, int order, float tone) {
        Vector2f at = base;
        float heading = firstHeading;
        float side = Math.signum(random.within(1));
        float nextTwig = order == 0 ? 0.07f : random.between(0.02f, 0.04f);
        for (float done = 0; done < length; done += JOINT_LENGTH) {
            heading += random.within(habit.wander()) - (order == 0 ? 0.1f * heading + 0.5f * at.x : 0);
            Vector2f next = step(at, heading, JOINT_LENGTH);
            if (order > 0 && !canvas.holds(next, habit.margin())) {
                return;
            }
            joints.add(new Joint(at, next, heading, order, done / length, tone));
            if (order < habit.spacings().size() && done >= nextTwig) {
                float turn = heading + side * habit.angle() * random.between(0.85f, 1.15f);
                float room = order == 0 ? room(at, turn) : habit.reach() * Math.min(length - done + 0.04f, 0.26f);
                grow(
                        at,
                        turn,
                        room * random.between(order == 0 ? 0.8f : 0.6f, 1),
                        order + 1,
                        Math.lerp(random.between(0, 1), tone, order == 0 ? 0 : 0.5f));
                nextTwig += habit.spacings().get(order).floatValue() * random.between(0.65f, 0.95f);
                side = -side;
            }
            at = next;
        }
    }

    /** Returns how far a twig can grow in a straight line. */
    private float room(Vector2f from, float heading) {
        float length = 0;
        while (canvas.holds(step(from, heading, length), habit.margin())) {
            length += JOINT_LENGTH;
        }
        return length;
    }

    private void paintTwigs() {
        for (Joint joint : joints) {
            float thickness = 0.002f + 0.008f * (1 - joint.outer()) / (1 + 2 * joint.order());
            canvas.stroke(joint.from(), joint.to(), thickness, TWIG_COLOUR);
        }
    }

    /** Paints leaves on alternate sides, in two layers. The lower layer is in shade. */
    private Image broadleaves(Blade blade, float length, float spacing, int dark, int light) {
        int every = Math.round(2 * spacing / JOINT_LENGTH);
        for (int layer = 0; layer < 2; layer++) {
            for (int i = layer * every / 2; i < joints.size(); i += every) {
                Joint joint = joints.get(i);
                float heading = joint.heading() + (i / every % 2 * 2 - 1) * random.between(0.3f, 1.2f);
                float size = length * random.between(0.75f, 1.15f);
                Vector2f base = step(joint.to(), heading, 0.12f * size);
                int rgb = Colors.mix(dark, light, random.between(0, 1));
                rgb = Colors.shade(rgb, joint.light() * random.between(0.82f, 1.18f) * (layer == 0 ? 0.8f : 1.06f));
                if (canvas.holds(step(base, heading, size / 2), size / 2)) {
                    canvas.stroke(joint.to(), base, 0.002f, dark);
                    canvas.leaf(base, heading, size, random.between(0.65f, 1), blade, rgb);
                }
            }
            if (layer == 0) {
                paintTwigs();
            }
        }
        return canvas.toImage();
    }

    /** Paints needles all round each twig. They are paler towards its tip, where they are young. */
    private Image needles(float length, float angle, int perJoint, float bare, int old, int young) {
        joints.sort(Comparator.comparingDouble(Joint::tone));
        for (Joint joint : joints) {
            for (int i = 0; i < perJoint && joint.outer() >= bare; i++) {
                Vector2f base = joint.from().lerp(joint.to(), random.between(0, 1), new Vector2f());
                float around = Math.sin(random.between(0, ShapeRandom.TURN));
                Vector2f tip = step(base, joint.heading() + angle * around, length * random.between(0.75f, 1.1f));
                float age = joint.outer() * joint.outer() + random.within(0.3f);
                if (canvas.holds(tip, 0)) {
                    canvas.stroke(base, tip, 0.0032f, Colors.shade(Colors.mix(old, young, age), joint.light()));
                }
            }
            if (joint.order() < 2) {
                canvas.stroke(
                        joint.from(), joint.to(), 0.006f / (1 + joint.order()) * (1.1f - joint.outer()), TWIG_COLOUR);
            }
        }
        return canvas.toImage();
    }
}
