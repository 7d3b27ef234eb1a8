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
     * The whole tree at one level of detail.
     *
     * @param errorMeters how far it strays from the full mesh; it may be drawn once that is about a pixel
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

    /** A trunk is made at most this many times thicker or thinner for its taper, or a sapling's foot would swell. */
    private static final float GREATEST_TAPER = 2;

    private final String name;
    private final String species;
    private final List<Level> levels;
    private final Proportions proportions;
    private final Outline outline;
    private final List<Taper> tapers;

    /**
     * A model with only its full mesh. Its highest point must be above the origin.
     *
     * @hidden
     */
    public TreeModel(String name, String species, List<Part> parts) {
        this(name, species, parts, 0);
    }

    /**
     * The same for a model whose crown has been measured before. A width of 0 has it measured now.
     *
     * @hidden
     */
    public TreeModel(String name, String species, List<Part> parts, float crownWidthMeters) {
        this.name = name;
        this.species = species;
        levels = List.of(new Level(parts, 0));
        proportions = Proportions.measure(parts, crownWidthMeters);
        outline = new Outline(parts, proportions);
        tapers = tapersOf(levels, proportions);
    }

    private TreeModel(TreeModel original, String species, List<Level> levels) {
        name = original.name;
        this.species = species;
        this.levels = List.copyOf(levels);
        proportions = original.proportions;
        outline = original.outline;
        tapers = tapersOf(levels, proportions);
    }

    private static List<Taper> tapersOf(List<Level> levels, Proportions own) {
        return levels.stream()
                .map(level -> new Taper(level.parts(), own.heightMeters()))
                .toList();
    }

    /**
     * The same tree with other levels: the full mesh first, then ever fewer triangles and larger errors.
     *
     * @hidden
     */
    public TreeModel withLevels(List<Level> levels) {
        return new TreeModel(this, species, levels);
    }

    /**
     * Another model that shares this one's meshes and textures.
     *
     * @hidden
     */
    public TreeModel withSpecies(String other) {
        return new TreeModel(this, other, levels);
    }

    /** A variant, such as "oak-2", or the name of the file that it was read from, less the extension. */
    public String name() {
        return name;
    }

    /** What its variants have in common, such as "oak". Brushes plant and thin by it. */
    public String species() {
        return species;
    }

    /**
     * The full mesh first, then ever simpler ones.
     *
     * @hidden
     */
    public List<Level> levels() {
        return levels;
    }

    /**
     * The parts of the full mesh.
     *
     * @hidden
     */
    public List<Part> parts() {
        return levels.get(0).parts();
    }

    /** Of the full mesh. A distant tree is drawn with fewer. */
    public int triangleCount() {
        return levels.get(0).triangleCount();
    }

    /** The sizes of the mesh itself, which {@link Tree#of} scales to a height. */
    public Proportions proportions() {
        return proportions;
    }

    /** The trunk's diameter at breast height when the model is scaled evenly to a height. */
    public float dbhMetersAt(float heightMeters) {
        float scale = heightMeters / proportions.heightMeters();
        return scale
                * proportions.dbhMeters()
                * taperAtBreastHeight(0, heightMeters, scale * proportions.crownBaseMeters());
    }

    /**
     * How much thicker one level's trunk is at breast height than {@link Proportions#dbhMeters()}, when it is stretched
     * to a tree's height and crown base. It is 1 for what is too short to have a breast height, such as a stump.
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
        return ratio > 0 ? Math.max(1 / GREATEST_TAPER, Math.min(ratio, GREATEST_TAPER)) : 1;
    }

    /**
     * How far the foot of the trunk reaches from the axis, with its buttresses and roots.
     *
     * @hidden
     */
    public float footReachMeters() {
        return tapers.get(0).reachMeters();
    }

    Outline outline() {
        return outline;
    }

    /** The bytes of the full mesh and its textures: what every tree would carry if they were not shared. */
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
