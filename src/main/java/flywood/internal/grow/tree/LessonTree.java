package flywood.internal.grow.tree;

import static java.util.Objects.requireNonNull;

import flywood.internal.grow.tree.Branch.Node;
import flywood.internal.world.Image;
import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel;
import flywood.internal.world.MeshModel.Part;
import flywood.internal.world.Recipe;
import flywood.world.TreeModel;
import java.util.ArrayList;
import java.util.List;
import org.joml.Math;
import org.joml.Vector3f;

/** A conifer of any number of triangles, in one mesh with one texture, so that a whole forest is one draw call. */
public final class LessonTree {
    private static final int MIN_TRIANGLES = 8;
    private static final int MAX_TRIANGLES = 8000;
    /** With fewer triangles than this, none can be spared for limbs. */
    private static final int LIMBS_FROM_TRIANGLES = 1500;

    private static final float CROWN_BASE = 0.18f;

    private static final float CARDS_TO_COVER = 220;

    private LessonTree() {}

    /** Grows a conifer's recipe with about this many triangles, held to the range 8 to 8,000. */
    public static TreeModel grow(Recipe conifer, int triangles) {
        int wanted = Math.clamp(MIN_TRIANGLES, MAX_TRIANGLES, triangles);
        List<Part> parts = wanted < LIMBS_FROM_TRIANGLES ? limbless(conifer, wanted) : branched(conifer, wanted);
        return new MeshModel("lesson-" + wanted, conifer.species(), List.of(join(parts.get(0), parts.get(1))));
    }

    private static List<Part> branched(Recipe conifer, int triangles) {
        Recipe.Limbs limbs = conifer.limbs();
        Recipe.Crown crown = conifer.crown();
        Recipe.Leaves leaves = requireNonNull(conifer.leaves());
        Recipe recipe = new Recipe(
                conifer.species(),
                conifer.form(),
                1,
                conifer.heightMeters(),
                conifer.trunk(),
                new Recipe.Crown(crown.widthMeters(), CROWN_BASE, crown.profile(), crown.irregularity()),
                new Recipe.Limbs(
                        Math.round(limbs.count() * (float) triangles / (4 * leaves.cards())) + 15,
                        false,
                        limbs.lowRiseDegrees(),
                        limbs.topRiseDegrees(),
                        limbs.curl(),
                        limbs.crookedness(),
                        limbs.thickness(),
                        limbs.bare(),
                        0,
                        limbs.twigMeters(),
                        limbs.tint()),
                leaves);
        ShapeRandom random = new ShapeRandom(1);
        Skeleton skeleton = new Skeleton(recipe, random);
        MeshBuilder wood = new MeshBuilder();
        new BarkMesher(recipe, random, wood).add(skeleton);
        int cards = (triangles - wood.build().triangleCount()) / 2;
        float size = 1.15f * Math.sqrt((float) leaves.cards() / cards);
        Recipe.Leaves resized = new Recipe.Leaves(
                leaves.material(),
                cards,
                size * leaves.lengthMeters(),
                size * leaves.widthMeters(),
                leaves.spreadDegrees(),
                leaves.droop(),
                leaves.facing(),
                leaves.rollDegrees());
        return TreeGrower.leafy(recipe, wood, new LeafPlacer(recipe, resized, random).cards(skeleton), random);
    }

    /** Builds a spike with cards hanging from it. The fewer cards there are, the longer and steeper they are. */
    private static List<Part> limbless(Recipe conifer, int triangles) {
        ShapeRandom random = new ShapeRandom(1);
        float height = conifer.heightMeters();
        int sides = triangles < 20 ? 3 : 4;
        MeshBuilder wood = new MeshBuilder();
        Node foot = new Node(
                new Vector3f(0, 0, -Skeleton.BURIED_METERS),
                0.8f * conifer.trunk().diameterMeters());
        new BarkMesher(conifer, random, wood)
                .addTrunk(new Branch(List.of(foot, new Node(new Vector3f(0, 0, height), 0))), sides);

        int count = (triangles - sides + 1) / 2;
        float crownLength = height * (1 - CROWN_BASE);
        float drop = Math.min(1, 2.3f / (float) java.lang.Math.pow(count, 0.62));
        List<Card> cards = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            // Depths are measured down from the top, as fractions of the crown's length.
            float baseDepth =
                    (1 - drop) * (float) java.lang.Math.pow((float) Math.max(0, i - 2) / Math.max(1, count - 3), 0.8);
            float tipDepth = baseDepth + drop * Math.lerp(0.7f + 0.3f * drop, 1, baseDepth);
            float reach = conifer.crown().widthMeters() * (0.04f + 0.68f * tipDepth) * random.between(0.7f, 1.1f);
            Vector3f out = Skeleton.outward(i * ShapeRandom.GOLDEN_ANGLE);
            Vector3f along = out.mul(reach, new Vector3f()).setComponent(2, (baseDepth - tipDepth) * crownLength);
            float length = along.length();
            along.div(length);
            Vector3f base = new Vector3f(0, 0, height - baseDepth * crownLength);
            float width = reach * Math.lerp(0.12f, 1.9f, Math.sqrt(drop));
            // When there are many cards their inner ends would be hidden, so those are cut off.
            float hidden = length * Math.max(0, 1 - Math.sqrt(CARDS_TO_COVER / count)) * Math.sqrt(tipDepth);
            cards.add(new Card(base.fma(hidden, along), along, Branch.across(along, out), length - hidden, width));
        }
        return TreeGrower.leafy(conifer, wood, cards, random);
    }

    /** Joins both parts into one, with the bark in the left half of the texture and the leaves in the right. */
    private static Part join(Part bark, Part leaves) {
        Mesh wood = bark.mesh();
        Mesh cards = leaves.mesh();
        int woodFloats = wood.vertexCount() * Mesh.VERTEX_FLOATS;
        float[] vertices = new float[woodFloats + cards.vertexCount() * Mesh.VERTEX_FLOATS];
        wood.vertices().get(vertices, 0, woodFloats);
        cards.vertices().get(vertices, woodFloats, vertices.length - woodFloats);
        for (int at = Mesh.UV; at < vertices.length; at += Mesh.VERTEX_FLOATS) {
            // Bark cannot repeat sideways in this atlas, so it is mirrored back and forth, with a margin that keeps it
            // from the leaves in the mipmaps.
            float u = vertices[at];
            vertices[at] = at < woodFloats ? 0.1f + 0.3f * Math.abs(u % 2 - 1) : 0.51f + 0.48f * u;
        }
        int[] indices = new int[3 * (wood.triangleCount() + cards.triangleCount())];
        int woodIndices = 3 * wood.triangleCount();
        wood.indices().get(indices, 0, woodIndices);
        cards.indices().get(indices, woodIndices, indices.length - woodIndices);
        for (int i = woodIndices; i < indices.length; i++) {
            indices[i] += wood.vertexCount();
        }
        Material leaf = leaves.material();
        Image both = sideBySide(bark.material().texture(), leaf.texture());
        return new Part(
                new Mesh(vertices, indices), new Material(leaf.kind(), both, null, leaf.alphaCutoff(), leaf.sides()));
    }

    /** Joins two pictures side by side. The left one is repeated to fill the size of the right one. */
    private static Image sideBySide(Image left, Image right) {
        int width = 2 * right.width();
        byte[] rgba = new byte[4 * width * right.height()];
        for (int i = 0; i < rgba.length; i++) {
            int x = i / 4 % width;
            Image from = x < right.width() ? left : right;
            rgba[i] = (byte) from.channel(x % from.width(), i / 4 / width % from.height(), i % 4);
        }
        return new Image(width, right.height(), rgba);
    }
}
