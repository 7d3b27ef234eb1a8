package flywood.io;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.UUID;

/** Writes a file beside its target and then renames it, so that a failure never leaves half a file. */
public final class OutputFiles {
    private OutputFiles() {}

    /** Refuses an output that is one of the inputs, under any name. */
    public static void requireNotInput(Path output, List<Path> inputs) {
        try {
            for (Path input : inputs) {
                if (Files.exists(output) && Files.exists(input) && Files.isSameFile(input, output)) {
                    throw new BadFileException(output, "this is one of the inputs, so it will not be written over");
                }
            }
        } catch (IOException e) {
            throw unwritable(output, e);
        }
    }

    public static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new BadFileException(file, "this is a folder, and a file's name is needed");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadFileException(file, "there is no folder " + folder + " to write it in");
        }
        try {
            Files.delete(Files.createFile(draftOf(file)));
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Whatever can be written bit by bit. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    static void write(Path file, byte[] content) {
        write(file, out -> out.write(content));
    }

    public static void write(Path file, Content content) {
        Path draft = draftOf(file);
        try {
            try {
                try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
                    content.writeTo(out);
                }
                replace(file, draft);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** Puts a finished draft in its target's place. */
    public static void replace(Path file, Path draft) {
        try {
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw unwritable(file, e);
        }
    }

    /** An unused name beside a file, for another program to write to. */
    public static Path draftOf(Path file) {
        return file.resolveSibling(".flywood-" + UUID.randomUUID() + ".part");
    }

    public static BadFileException unwritable(Path file, IOException cause) {
        return new BadFileException(file, "it cannot be written (" + BadFileException.reason(cause) + ")", cause);
    }
}
