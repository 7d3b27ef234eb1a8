package flywood.internal.io.model;

import static java.util.Objects.requireNonNull;

import flywood.internal.io.Images;
import flywood.internal.io.Messages;
import flywood.internal.io.Notes;
import flywood.internal.world.Image;
import flywood.io.BadFileException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.AITexture;

/**
 * Finds and decodes the textures that a model refers to, each once. They are either embedded in the model or local
 * files.
 */
final class ModelTextures {
    private final AIScene scene;
    private final ModelFolder folder;
    private final Notes notes;
    private final Map<String, Optional<Image>> decoded = new HashMap<>();

    ModelTextures(AIScene scene, ModelFolder folder, Notes notes) {
        this.scene = scene;
        this.folder = folder;
        this.notes = notes;
    }

    /**
     * Returns a texture. The result is empty for an empty reference, and also, with a warning, for one that leads to no
     * picture.
     */
    Optional<Image> get(String reference) {
        return reference.isEmpty() ? Optional.empty() : decoded.computeIfAbsent(reference, this::decode);
    }

    private Optional<Image> decode(String reference) {
        String problem = "was not found";
        try {
            Optional<Image> image =
                    embedded(reference).or(() -> folder.find(reference).map(Images::read));
            if (image.isPresent()) {
                return image;
            }
        } catch (BadFileException | IllegalArgumentException e) {
            problem = "cannot be read (" + e.getMessage() + ")";
        }
        notes.warn("the texture " + Messages.quote(reference) + " " + problem + " and is left out");
        return Optional.empty();
    }

    /** Returns an embedded texture. Assimp refers to those as *0, *1 and so on. */
    private Optional<Image> embedded(String reference) {
        int index = reference.matches("\\*\\d{1,6}") ? Integer.parseInt(reference.substring(1)) : scene.mNumTextures();
        if (index >= scene.mNumTextures()) {
            return Optional.empty();
        }
        ByteBuffer data =
                AITexture.create(requireNonNull(scene.mTextures()).get(index)).pcDataCompressed();
        byte[] file = new byte[data.remaining()];
        data.get(file);
        return Optional.of(Images.decode(file, "picture " + index));
    }
}
