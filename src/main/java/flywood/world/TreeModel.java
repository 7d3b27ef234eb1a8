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

    private final String name;
    private final String species;
    private final List<Level> levels;
    private final Proportions proportions;
    private final Outline outline;

    /**
     * A model with only its full mesh. Its highest point must be above the origin.
     *
     * @hidden
     */
    public TreeModel(String name, String species, List<Part> parts) {
        this.name = name;
        this.species = species;
        levels = List.of(new Level(parts, 0));
        proportions = Proportions.measure(parts);
        outline = new Outline(parts, proportions);
    }

    private TreeModel(TreeModel original, String species, List<Level> levels) {
        name = original.name;
        this.species = species;
        this.levels = List.copyOf(levels);
        proportions = original.proportions;
        outline = original.outline;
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
