package flywood.io;

import static org.lwjgl.assimp.Assimp.aiGetErrorString;
import static org.lwjgl.assimp.Assimp.aiImportFile;
import static org.lwjgl.assimp.Assimp.aiProcess_GenSmoothNormals;
import static org.lwjgl.assimp.Assimp.aiProcess_JoinIdenticalVertices;
import static org.lwjgl.assimp.Assimp.aiProcess_SortByPType;
import static org.lwjgl.assimp.Assimp.aiProcess_Triangulate;
import static org.lwjgl.assimp.Assimp.aiProcess_ValidateDataStructure;
import static org.lwjgl.assimp.Assimp.aiReleaseImport;

import flywood.world.Mesh;
import flywood.world.TreeModel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.lwjgl.assimp.AIScene;

/**
 * A tree model from a glTF, GLB or OBJ file, with only its full mesh.
 *
 * @param notes everything that had to be assumed
 */
public record ModelFile(TreeModel model, List<String> notes) {
    private static final int STEPS = aiProcess_ValidateDataStructure
            | aiProcess_Triangulate
            | aiProcess_SortByPType
            | aiProcess_GenSmoothNormals
            | aiProcess_JoinIdenticalVertices;

    /** A model outside these heights is not in metres. */
    private static final float SHORTEST_METERS = 3;

    private static final float TALLEST_METERS = 120;
    private static final float USUAL_METERS = 20;

    public ModelFile {
        notes = List.copyOf(notes);
    }

    /** Reads a model whose species is its file's name. */
    public static ModelFile read(Path file) {
        return read(file, FileKind.stem(file));
    }

    public static ModelFile read(Path file, String species) {
        AIScene scene = load(file);
        try {
            Set<String> notes = new LinkedHashSet<>();
            List<ModelGeometry> geometries = ModelGeometry.byMaterial(scene, file);
            float top = (float)
                    geometries.stream().mapToDouble(ModelGeometry::top).max().orElse(0);
            if (!(top > 0)) {
                throw new BadFileException(file, "the model has no triangle above its origin (y is taken as up)");
            }
            boolean inMeters = top >= SHORTEST_METERS && top <= TALLEST_METERS;
            if (!inMeters) {
                notes.add("it is " + top + " units tall, which is taken as " + (int) USUAL_METERS
                        + " m wherever no list gives a height");
            }
            ModelMaterials materials = new ModelMaterials(scene, file, notes);
            List<TreeModel.Part> parts = new ArrayList<>();
            for (ModelGeometry geometry : geometries) {
                parts.add(materials.dress(geometry, inMeters ? 1 : USUAL_METERS / top));
            }
            if (isOffItsOrigin(parts)) {
                notes.add(
                        "it does not stand upright on its origin, which is where each tree is planted; y is taken as up");
            }
            parts.sort(Comparator.comparing(part -> part.material().isFoliage()));
            return new ModelFile(
                    new TreeModel(FileKind.stem(file), species, parts),
                    notes.stream().map(note -> file.getFileName() + ": " + note).toList());
        } catch (IllegalArgumentException e) {
            throw new BadFileException(file, String.valueOf(e.getMessage()), e);
        } finally {
            aiReleaseImport(scene);
        }
    }

    /** Whether the origin is near a side of the model's box, or well above its floor. */
    private static boolean isOffItsOrigin(List<TreeModel.Part> parts) {
        double[] share = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            DoubleSummaryStatistics extent = new DoubleSummaryStatistics();
            for (TreeModel.Part part : parts) {
                for (int v = 0; v < part.mesh().vertexCount(); v++) {
                    extent.accept(part.mesh().get(v, Mesh.POSITION + axis));
                }
            }
            share[axis] = -extent.getMin() / (extent.getMax() - extent.getMin());
        }
        return Math.abs(share[0] - 0.5) > 0.4 || Math.abs(share[1] - 0.5) > 0.4 || Math.abs(share[2]) > 0.25;
    }

    /** Assimp keeps one last error for the whole process, so imports take turns. */
    private static synchronized AIScene load(Path file) {
        AIScene scene = aiImportFile(file.toAbsolutePath().toString(), STEPS);
        if (scene == null) {
            String reason = String.valueOf(aiGetErrorString()).strip();
            throw new BadFileException(file, "this is not a readable model: " + BadFileException.quote(reason));
        }
        return scene;
    }
}
