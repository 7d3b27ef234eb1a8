package flywood.internal.grow.tree;

import flywood.internal.grow.tree.Branch.Node;
import flywood.internal.world.Recipe;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.joml.Math;
import org.joml.Vector3f;

/**
 * The centre lines of one tree's wood. Each limb is grown backwards, from a tip on the crown's outline to the trunk, so
 * the tree really takes the shape of the recipe's profile.
 */
final class Skeleton {
    /** Where a limb starts and ends. */
    private record Span(Node root, Vector3f tip) {
        float lengthMeters() {
            return tip.distance(root.position());
        }
    }

    /** How far the trunk goes on below the origin, so that it meets the ground on a slope. */
    static final float BURIED_METERS = 0.4f;

    private static final float TRUNK_SEGMENT_METERS = 2.6f;
    private static final float LIMB_SEGMENT_METERS = 1.7f;
    private static final int MAX_LIMB_SEGMENTS = 4;
    private static final float MIN_FORK_COSINE = 0.45f;
    private static final int PROFILE_STEPS = 64;

    final Branch trunk;
    final List<Branch> limbs = new ArrayList<>();
    final List<Branch> twigs = new ArrayList<>();
    final List<Branch> stubs = new ArrayList<>();

    private final Recipe recipe;
    private final ShapeRandom random;
    private final float trunkTopMeters;
    private final float crownBaseMeters;

    Skeleton(Recipe recipe, ShapeRandom random) {
        this.recipe = recipe;
        this.random = random;
        trunkTopMeters = recipe.heightMeters() * recipe.trunk().reach();
        crownBaseMeters = recipe.heightMeters() * recipe.crown().base() * random.between(0.88f, 1.1f);
        trunk = growTrunk();
        growLimbs();
        growTwigs();
        growStubs();
    }

    private Branch growTrunk() {
        Recipe.Trunk shape = recipe.trunk();
        float diameter = shape.diameterMeters();
        List<Float> heights = new ArrayList<>(List.of(-BURIED_METERS, 0f));
        // Rings are closer together at the base, where the flare curves and the viewer is nearest.
        float step = Math.min(0.55f * diameter, trunkTopMeters / 2);
        for (float z = step; z < trunkTopMeters - step / 2; z += step) {
            heights.add(z);
            step = Math.min(2 * step, TRUNK_SEGMENT_METERS);
        }
        heights.add(trunkTopMeters);

        Vector3f phases = random.offset(ShapeRandom.TURN);
        List<Node> nodes = new ArrayList<>();
        for (float z : heights) {
            float fraction = Math.max(0, z / trunkTopMeters);
            float sway = 0.05f * shape.crookedness() * trunkTopMeters * fraction;
            Vector3f centre = new Vector3f(
                    sway * (Math.sin(7 * fraction + phases.x) + 0.4f * Math.sin(16 * fraction + phases.z)),
                    sway * (Math.sin(6 * fraction + phases.y) + 0.4f * Math.cos(19 * fraction + phases.z)),
                    z);
            // A forest tree keeps its girth up to the crown, and loses it quickly among the limbs.
            float taper = Math.lerp(1, shape.brokenTop(), fraction * (0.5f + 0.5f * fraction * fraction));
            float flare = shape.flare() * (z < 0 ? 1.5f : (float) Math.exp(-1.7f * z / diameter));
            nodes.add(new Node(centre, diameter / 2 * (taper + flare)));
        }
        return new Branch(nodes);
    }

    private void growLimbs() {
        Recipe.Crown crown = recipe.crown();
        Recipe.Limbs shape = recipe.limbs();
        // Whorls are evenly spaced, but a twiggy crown needs the most limbs where it is widest.
        float[] weights = new float[PROFILE_STEPS];
        for (int i = 0; i < PROFILE_STEPS; i++) {
            weights[i] = crown.radiusMeters((i + 0.5f) / PROFILE_STEPS)
                    + (shape.twigs() > 0 ? 0.5f : 4) * crown.widthMeters();
        }
        WeightedSpacing levels = new WeightedSpacing(weights);
        // Leaves and twigs reach beyond the tips, and must still end at about the recipe's height.
        float top = recipe.heightMeters() - (shape.twigs() > 0 ? shape.twigMeters() * 0.6f : 0);
        top = Math.max(crownBaseMeters, Math.min(top, 0.965f * recipe.heightMeters()));
        Vector3f phases = random.offset(ShapeRandom.TURN);
        List<Span> spans = new ArrayList<>();
        for (int i = 0; i < shape.count(); i++) {
            float level = levels.place((i + random.between(0.2f, 1)) / shape.count()) / PROFILE_STEPS;
            float heading = phases.z + i * ShapeRandom.GOLDEN_ANGLE + random.within(0.35f);
            float lobes = Math.sin(heading + 5 * level + phases.x) * Math.sin(2 * heading - 7 * level + phases.y);
            // Hollows in the outline go deeper than lobes stick out, because one stray limb would widen the tree's
            // bounds and its impostor.
            float unevenness = 1 + crown.irregularity() * Math.min(0.3f, 0.7f * lobes + random.within(0.75f));
            float reach = Math.max(0.02f * crown.widthMeters(), crown.radiusMeters(level) * unevenness);
            float rise = Math.lerp(shape.lowRiseDegrees(), shape.topRiseDegrees(), level) + random.within(7);
            float tipZ = Math.lerp(crownBaseMeters, top, level);
            float lowestRoot = crownBaseMeters * Math.lerp(0.72f, 1.3f, level);
            float rootZ = Math.max(lowestRoot, tipZ - reach * Math.tan(Math.toRadians(rise)));
            Node root = trunkAt(Math.min(rootZ, trunkTopMeters * random.between(0.96f, 0.99f)));
            Vector3f tip = outward(heading).mul(reach).add(root.position()).setComponent(2, tipZ);
            spans.add(new Span(root, tip));
        }
        float segmentMeters = Math.min(LIMB_SEGMENT_METERS, recipe.heightMeters() / 4);
        spans.sort(Comparator.comparingDouble(span -> -span.lengthMeters()));
        for (Span fromTrunk : spans) {
            Span span = shape.fork() ? shortestFork(fromTrunk) : fromTrunk;
            int segments = Math.round(span.lengthMeters() / segmentMeters + 0.3f);
            limbs.add(branch(span.root(), span.tip(), Math.clamp(1, MAX_LIMB_SEGMENTS, segments), shape.curl()));
        }
    }

    /**
     * Returns a span to the same tip from a bend in another limb, if that is shorter and branches off at a natural
     * angle. Otherwise it returns the span from the trunk.
     */
    private Span shortestFork(Span fromTrunk) {
        Span best = fromTrunk;
        for (Branch limb : limbs) {
            for (int node = 1; node < limb.nodes().size() - 2; node++) {
                Span fork = new Span(limb.nodes().get(node), fromTrunk.tip());
                float onward =
                        fork.tip().sub(fork.root().position(), new Vector3f()).dot(limb.directionAtNode(node));
                if (onward > MIN_FORK_COSINE * fork.lengthMeters() && fork.lengthMeters() < best.lengthMeters()) {
                    best = fork;
                }
            }
        }
        return best;
    }

    private void growTwigs() {
        Recipe.Limbs shape = recipe.limbs();
        WeightedSpacing places = WeightedSpacing.byLength(limbs);
        for (int i = 0; i < shape.twigs() && !limbs.isEmpty(); i++) {
            float place = places.place((i + 0.5f) / shape.twigs());
            Branch limb = limbs.get((int) place);
            float fraction = Math.lerp(shape.bare(), 0.95f, place % 1);
            Vector3f along = limb.direction(fraction);
            Vector3f aside = Branch.across(along, new Vector3f(0, 0, 1))
                    .rotateAxis(i * ShapeRandom.GOLDEN_ANGLE + random.within(0.5f), along.x, along.y, along.z);
            // Twigs spread sideways more than up or down, which gives the crown layered lobes.
            Vector3f direction =
                    aside.mul(1, 1, 0.65f).fma(0.6f, along).add(0, 0, 0.1f).normalize();
            Node root = limb.at(fraction);
            float length = Math.min(shape.twigMeters(), 0.7f * limb.lengthMeters()) * random.between(0.65f, 1.25f);
            twigs.add(branch(root, direction.mul(length).add(root.position()), 1, 0));
        }
    }

    private void growStubs() {
        int count = recipe.trunk().stubs();
        float highest = Math.min(1.05f * crownBaseMeters, 0.95f * trunkTopMeters);
        for (int i = 0; i < count; i++) {
            float level = (i + random.between(0, 1)) / count;
            Node root = trunkAt(highest * Math.lerp(0.2f, 1, Math.sqrt(level)));
            float longest = recipe.crown().widthMeters() * Math.lerp(0.14f, 0.36f, level);
            float length = root.radiusMeters() + longest * random.between(0.25f, 1);
            Vector3f direction = outward(i * ShapeRandom.GOLDEN_ANGLE + random.within(0.8f));
            direction.z = random.between(-0.4f, 0.15f);
            stubs.add(branch(root, direction.mul(length).add(root.position()), length > 1.2f ? 2 : 1, -0.08f));
        }
    }

    private Branch branch(Node root, Vector3f tip, int segments, float curl) {
        float length = tip.distance(root.position());
        // Short branches are thinner in proportion to their length.
        float slender = Math.min(1, 0.55f + length / 12);
        float radius = Math.min(0.8f * root.radiusMeters(), recipe.limbs().thickness() * slender * (length + 0.8f) / 2);
        float level = tip.distance(root.position().x, root.position().y, tip.z);
        List<Node> nodes = new ArrayList<>(List.of(new Node(root.position(), radius)));
        for (int i = 1; i < segments; i++) {
            float fraction = (float) i / segments;
            Vector3f position = root.position().lerp(tip, fraction, new Vector3f());
            position.add(random.offset(0.35f * recipe.limbs().crookedness() * length / segments));
            position.z -= curl * level * 4 * fraction * (1 - fraction);
            nodes.add(new Node(position, radius * (1 - 0.92f * fraction)));
        }
        nodes.add(new Node(tip, 0));
        return new Branch(nodes);
    }

    private Node trunkAt(float z) {
        return trunk.at((z + BURIED_METERS) / (trunkTopMeters + BURIED_METERS));
    }

    static Vector3f outward(float heading) {
        return new Vector3f(Math.cos(heading), Math.sin(heading), 0);
    }
}
