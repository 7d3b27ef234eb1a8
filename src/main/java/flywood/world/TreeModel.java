package flywood.world;

import java.util.List;

/**
 * The flyweight: everything that trees of one shape have in common, which is mesh, bark and leaves. It is immutable and
 * compared by identity; any number of {@link Tree}s point at one.
 */
@SuppressWarnings("InvalidBlockTag") // Error Prone does not know the standard tag @hidden.
public final class TreeModel {
    /**
     * One mesh with one material: the unit of a draw call.
     *
     * @hidden
     */
    public record Part(Mesh mesh, Material material) {}

    /**
     * The whole tree at one level of detail (LOD).
     *
     * @param errorMeters how far it deviates from the full mesh; it may be drawn once that distance is about a pixel
     * @hidden
     */
    public record Level(List<Part> parts, float errorMeters) {
        public Level {
            parts = List.copyOf(parts);
        }

        public int triangleCount() {
            return parts.stream().mapToInt(part -> part.mesh().triangleCount()).sum();
        }
    }

    /**
     * Taper makes a trunk at most this many times thicker or thinner. Without the limit, the base of a sapling would
     * swell.
     */
    private static final float MAX_TAPER = 2;

    private final String name;
    private final String species;
    private final List<Level> levels;
    private final Proportions proportions;
    private final CrownDiscs crownDiscs;
    private final List<Taper> tapers;

    /**
     * Creates a model that has only its full mesh. Its highest point must be above the origin.
     *
     * @hidden
     */
    public TreeModel(String name, String species, List<Part> parts) {
        this(name, species, parts, 0);
    }

    /**
     * Creates a model whose crown width is already known. If the width is 0, it is measured now.
     *
     * @hidden
     */
    public TreeModel(String name, String species, List<Part> parts, float crownWidthMeters) {
        this.name = name;
        this.species = species;
        levels = List.of(new Level(parts, 0));
        proportions = Proportions.measure(parts, crownWidthMeters);
        crownDiscs = new CrownDiscs(parts, proportions);
        tapers = tapersOf(levels, proportions);
    }

    private TreeModel(TreeModel original, String species, List<Level> levels) {
        name = original.name;
        this.species = species;
        this.levels = List.copyOf(levels);
        proportions = original.proportions;
        crownDiscs = original.crownDiscs;
        tapers = tapersOf(levels, proportions);
    }

    private static List<Taper> tapersOf(List<Level> levels, Proportions own) {
        return levels.stream()
                .map(level -> new Taper(level.parts(), own.heightMeters()))
                .toList();
    }

    /**
     * Returns a copy with other levels of detail. The full mesh comes first, and each later level has fewer triangles
     * and a larger error.
     *
     * @hidden
     */
    public TreeModel withLevels(List<Level> levels) {
        return new TreeModel(this, species, levels);
    }

    /**
     * Returns a model of another species that shares this one's meshes and textures.
     *
     * @hidden
     */
    public TreeModel withSpecies(String other) {
        return new TreeModel(this, other, levels);
    }

    /** Returns the variant's name, such as "oak-2", or the name of the model's file without its extension. */
    public String name() {
        return name;
    }

    /** Returns the species that this model is a variant of, such as "oak". Brushes plant and thin by species. */
    public String species() {
        return species;
    }

    /**
     * Returns the levels of detail, from the full mesh to the simplest.
     *
     * @hidden
     */
    public List<Level> levels() {
        return levels;
    }

    /**
     * Returns the parts of the full mesh.
     *
     * @hidden
     */
    public List<Part> parts() {
        return levels.get(0).parts();
    }

    /** Returns the number of triangles in the full mesh. A distant tree is drawn with fewer. */
    public int triangleCount() {
        return levels.get(0).triangleCount();
    }

    /** Returns the sizes of the mesh itself, which {@link Tree#of} scales to a height. */
    public Proportions proportions() {
        return proportions;
    }

    /** Returns the trunk's diameter at breast height when the model is scaled evenly to a height. */
    public float dbhMetersAt(float heightMeters) {
        float scale = heightMeters / proportions.heightMeters();
        return scale
                * proportions.dbhMeters()
                * taperAtBreastHeight(0, heightMeters, scale * proportions.crownBaseMeters());
    }

    /**
     * Returns the ratio of one level's trunk diameter at breast height to {@link Proportions#dbhMeters()}, when the
     * model is stretched to a tree's height and crown base. It is 1 for anything too short to have a breast height,
     * such as a stump.
     *
     * @hidden
     */
    public float taperAtBreastHeight(int level, float heightMeters, float crownBaseMeters) {
        float breast = Taper.BREAST_HEIGHT_METERS;
        if (heightMeters <= breast) {
            return 1;
        }
        // This undoes the stretch in shaders/tree.vert.
        float ownBase = proportions.crownBaseMeters();
        float onModel = breast < crownBaseMeters
                ? ownBase * breast / crownBaseMeters
                : ownBase
                        + (proportions.heightMeters() - ownBase)
                                * (breast - crownBaseMeters)
                                / (heightMeters - crownBaseMeters);
        float ratio = tapers.get(level).diameterAt(onModel) / proportions.dbhMeters();
        return ratio > 0 ? Math.max(1 / MAX_TAPER, Math.min(ratio, MAX_TAPER)) : 1;
    }

    /**
     * Returns how far the foot of the trunk reaches from the axis, with its buttresses and roots.
     *
     * @hidden
     */
    public float footReachMeters() {
        return tapers.get(0).reachMeters();
    }

    CrownDiscs crownDiscs() {
        return crownDiscs;
    }

    /**
     * Returns the size in bytes of the full mesh and its textures. Every tree would need this much if they were not
     * shared.
     */
    public long sizeBytes() {
        long meshes =
                parts().stream().mapToLong(part -> part.mesh().sizeBytes()).sum();
        return meshes
                + parts().stream()
                        .map(part -> part.material().texture())
                        .distinct()
                        .mapToLong(Image::sizeBytes)
                        .sum();
    }

    @Override
    public String toString() {
        return name;
    }
}
