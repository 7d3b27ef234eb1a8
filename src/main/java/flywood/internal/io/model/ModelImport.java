package flywood.internal.io.model;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.assimp.Assimp.aiGetErrorString;
import static org.lwjgl.assimp.Assimp.aiImportFileEx;
import static org.lwjgl.assimp.Assimp.aiOrigin_CUR;
import static org.lwjgl.assimp.Assimp.aiOrigin_END;
import static org.lwjgl.assimp.Assimp.aiProcess_GenSmoothNormals;
import static org.lwjgl.assimp.Assimp.aiProcess_JoinIdenticalVertices;
import static org.lwjgl.assimp.Assimp.aiProcess_SortByPType;
import static org.lwjgl.assimp.Assimp.aiProcess_Triangulate;
import static org.lwjgl.assimp.Assimp.aiProcess_ValidateDataStructure;
import static org.lwjgl.assimp.Assimp.aiReturn_FAILURE;
import static org.lwjgl.assimp.Assimp.aiReturn_SUCCESS;
import static org.lwjgl.system.MemoryUtil.NULL;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import flywood.internal.io.FileKind;
import flywood.internal.io.Messages;
import flywood.internal.io.Notes;
import flywood.io.BadFileException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.lwjgl.assimp.AIFile;
import org.lwjgl.assimp.AIFileCloseProc;
import org.lwjgl.assimp.AIFileIO;
import org.lwjgl.assimp.AIFileOpenProc;
import org.lwjgl.assimp.AIFileReadProc;
import org.lwjgl.assimp.AIFileSeek;
import org.lwjgl.assimp.AIFileTellProc;
import org.lwjgl.assimp.AIScene;

/**
 * Runs Assimp on a model, and supplies each file that it asks for from a {@link ModelFolder}. By itself Assimp would
 * open any path, and would not find a buffer whose name a glTF has escaped, as Blender does for a space.
 */
final class ModelImport {
    private static final int STEPS = aiProcess_ValidateDataStructure
            | aiProcess_Triangulate
            | aiProcess_SortByPType
            | aiProcess_GenSmoothNormals
            | aiProcess_JoinIdenticalVertices;
    static final int MAX_MEGABYTES = 400;

    private final Path model;
    private final ModelFolder folder;
    private final Map<Path, byte[]> contents = new HashMap<>();
    private final Map<Long, ByteBuffer> open = new HashMap<>();
    /** The contents that Assimp is given instead of the model's own files, by name. */
    private Map<String, byte[]> rewritten = Map.of();

    private Optional<String> missingLibrary = Optional.empty();
    private boolean hasLibrary;
    private Optional<BadFileException> failure = Optional.empty();

    private ModelImport(Path model, ModelFolder folder) {
        this.model = model;
        this.folder = folder;
    }

    /**
     * Imports a model. The caller must release the scene. This is synchronized because Assimp keeps one last error for
     * the whole process.
     */
    static synchronized AIScene run(Path model, ModelFolder folder, Notes notes) {
        ModelImport job = new ModelImport(model, folder);
        DracoScales scales = new DracoScales();
        byte[] content = job.contentsOf(model);
        if (!FileKind.extension(model).equals("obj")) {
            job.rewritten = PlainGltf.rewrite(model, content, job::buffer, scales);
        }
        AIScene scene = job.run();
        scales.applyTo(scene);
        job.missingLibrary
                .filter(name -> !job.hasLibrary)
                .ifPresent(name -> notes.warn("the materials " + Messages.quote(name) + " were not found"));
        return scene;
    }

    private AIScene run() {
        try (AIFileReadProc read = AIFileReadProc.create(this::read);
                AIFileSeek seek = AIFileSeek.create(this::seek);
                AIFileTellProc tell = AIFileTellProc.create(file -> bytes(file).position());
                AIFileTellProc size = AIFileTellProc.create(file -> bytes(file).limit());
                AIFileOpenProc opener = AIFileOpenProc.create((io, name, mode) -> find(memUTF8(name))
                        .map(content -> {
                            AIFile file = AIFile.calloc()
                                    .ReadProc(read)
                                    .SeekProc(seek)
                                    .TellProc(tell)
                                    .FileSizeProc(size);
                            open.put(file.address(), ByteBuffer.wrap(content));
                            return file.address();
                        })
                        .orElse(NULL));
                AIFileCloseProc closer = AIFileCloseProc.create((io, file) -> {
                    open.remove(file);
                    AIFile.create(file).free();
                });
                AIFileIO io = AIFileIO.calloc().OpenProc(opener).CloseProc(closer)) {
            AIScene scene = aiImportFileEx(
                    rewritten.isEmpty() ? String.valueOf(model.getFileName()) : PlainGltf.DOCUMENT, STEPS, io);
            if (scene == null) {
                String reason = String.valueOf(aiGetErrorString()).strip();
                throw failure.orElseGet(() -> unreadable(model, reason));
            }
            return scene;
        }
    }

    static BadFileException unreadable(Path model, String reason) {
        return new BadFileException(model, "this is not a readable model: " + Messages.quote(reason));
    }

    private byte[] buffer(String uri) {
        return contentsOf(folder.find(uri)
                .orElseThrow(
                        () -> new BadFileException(model, "its buffer " + Messages.quote(uri) + " was not found")));
    }

    /**
     * Returns the contents of a file that Assimp asks for. An exception must not pass through native code, so any
     * failure is stored until Assimp returns.
     */
    private Optional<byte[]> find(String name) {
        if (rewritten.containsKey(name)) {
            return Optional.of(rewritten.get(name));
        }
        Optional<Path> file = name.equals(String.valueOf(model.getFileName())) ? Optional.of(model) : folder.find(name);
        if (name.matches("(?i).*\\.mtl")) {
            hasLibrary |= file.isPresent();
            missingLibrary = missingLibrary.or(() -> Optional.of(name));
        }
        try {
            return file.map(this::contentsOf);
        } catch (BadFileException e) {
            failure = Optional.of(e);
            return Optional.empty();
        }
    }

    private byte[] contentsOf(Path file) {
        return contents.computeIfAbsent(file, unread -> {
            try {
                long held = contents.values().stream()
                        .mapToLong(bytes -> bytes.length)
                        .sum();
                if (held + Files.size(file) > MAX_MEGABYTES * 1_000_000L) {
                    throw new BadFileException(file, "a model may take at most " + MAX_MEGABYTES + " MB; simplify it");
                }
                byte[] content = Files.readAllBytes(file);
                return FileKind.extension(file).equals("obj") ? withoutIndents(content) : content;
            } catch (IOException e) {
                throw BadFileException.unreadable(file, e);
            }
        });
    }

    /** Removes indentation, because Assimp silently skips an indented line of an OBJ. */
    private static byte[] withoutIndents(byte[] text) {
        int length = 0;
        for (byte next : text) {
            if ((next != ' ' && next != '\t') || (length > 0 && text[length - 1] != '\n')) {
                text[length++] = next;
            }
        }
        return length == text.length ? text : Arrays.copyOf(text, length);
    }

    private ByteBuffer bytes(long file) {
        return requireNonNull(open.get(file));
    }

    private long read(long file, long dest, long itemBytes, long items) {
        ByteBuffer source = bytes(file);
        long count = itemBytes <= 0 || items <= 0 ? 0 : Math.min(items, source.remaining() / itemBytes);
        int length = (int) (count * itemBytes);
        if (length > 0) {
            memByteBuffer(dest, length).put(0, source, source.position(), length);
            source.position(source.position() + length);
        }
        return count;
    }

    private int seek(long file, long offset, int origin) {
        ByteBuffer source = bytes(file);
        long position =
                offset + (origin == aiOrigin_CUR ? source.position() : origin == aiOrigin_END ? source.limit() : 0);
        if (position < 0 || position > source.limit()) {
            return aiReturn_FAILURE;
        }
        source.position((int) position);
        return aiReturn_SUCCESS;
    }
}
