package flywood.io;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.time.Duration;
import java.util.Collection;
import java.util.UUID;

/**
 * Writes a draft beside its target, forces it to the disk and then renames it, so that a kill, a power cut or a full
 * disk leaves either the old file or the new, whole. A failure, Ctrl-C or SIGTERM leaves no draft.
 */
public final class OutputFiles {
    private static final String DRAFT_PREFIX = ".flywood-";
    private static final String DRAFT_SUFFIX = ".part";
    /** Tells this process's drafts from those of any other. */
    private static final String PROCESS = UUID.randomUUID().toString();
    /** A draft that has not grown for this long has no writer. */
    private static final Duration STALE = Duration.ofHours(1);

    private OutputFiles() {}

    /** Whatever can be written bit by bit. It may close the stream, and need not. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Refuses an output that is one of the inputs, under any name or through any link. */
    public static void requireNotInput(Path output, Collection<Path> inputs) {
        if (isAmong(output, inputs)) {
            throw new BadFileException(output, "this is one of the inputs, so it will not be written over");
        }
    }

    /** Whether an output exists and is one of some files, under any name or through any link. */
    public static boolean isAmong(Path output, Collection<Path> files) {
        try {
            for (Path file : files) {
                if (Files.exists(output) && Files.exists(file) && Files.isSameFile(file, output)) {
                    return true;
                }
            }
            return false;
        } catch (IOException e) {
            throw BadFileException.unwritable(output, e);
        }
    }

    /** Refuses now what {@link #write} would refuse, so that long work is not lost. It leaves nothing behind. */
    public static void checkWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) {
            throw new BadFileException(file, "this is a folder, and a file's name is needed");
        }
        if (!Files.isDirectory(folder)) {
            throw new BadFileException(file, "there is no folder " + folder + " to write it in");
        }
        try {
            Files.delete(Files.createFile(ownDraftOf(file)));
        } catch (IOException e) {
            throw BadFileException.unwritable(file, e);
        }
    }

    public static void write(Path file, byte[] content) {
        write(file, out -> out.write(content));
    }

    /** A file that is there keeps its permissions, and a link to one stays a link. */
    public static void write(Path file, Content content) {
        Path draft = ownDraftOf(file);
        try {
            try {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft, CREATE_NEW), 1 << 16)) {
                    copyPermissions(file, draft);
                    content.writeTo(out);
                }
                replace(file, draft);
            } finally {
                Files.deleteIfExists(draft);
            }
        } catch (IOException e) {
            throw BadFileException.unwritable(file, e);
        }
    }

    /** An unused name beside a file, for another program to write to. */
    public static Path draftOf(Path file) {
        return draftOf(file, UUID.randomUUID().toString());
    }

    /** A thread uses one name for all its drafts, since Java keeps every name that it is to delete on exit. */
    private static Path ownDraftOf(Path file) {
        return draftOf(file, PROCESS + "-" + Thread.currentThread().getId());
    }

    /** Java deletes on exit only after the shutdown hooks have ended, so a save that one waits for can still finish. */
    private static Path draftOf(Path file, String name) {
        Path draft = targetOf(file).resolveSibling(DRAFT_PREFIX + name + DRAFT_SUFFIX);
        if (draft.getFileSystem().equals(FileSystems.getDefault())) {
            draft.toFile().deleteOnExit();
        }
        return draft;
    }

    /** Puts a finished draft in its target's place. */
    public static void replace(Path file, Path draft) {
        try {
            try (FileChannel channel = FileChannel.open(draft, WRITE)) {
                channel.force(true);
            }
            copyPermissions(file, draft);
            Files.move(draft, targetOf(file), StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw BadFileException.unwritable(file, e);
        }
    }

    /** Clears away what killed programs left beside a file. A draft that will not go is no reason not to write. */
    public static void removeStaleDrafts(Path file) {
        File[] drafts = file.toAbsolutePath()
                .resolveSibling("")
                .toFile()
                .listFiles((folder, name) -> name.startsWith(DRAFT_PREFIX) && name.endsWith(DRAFT_SUFFIX));
        for (File draft : drafts == null ? new File[0] : drafts) {
            if (draft.lastModified() < System.currentTimeMillis() - STALE.toMillis()) {
                draft.delete();
            }
        }
    }

    /** Renaming would replace a link, a device or a read-only file, where writing to it would not. */
    private static Path targetOf(Path file) {
        if (!Files.exists(file)) {
            return file;
        }
        if (!Files.isRegularFile(file) || !Files.isWritable(file)) {
            throw new BadFileException(file, "it cannot be written (it is read-only, or is a folder or a device)");
        }
        try {
            return file.toRealPath();
        } catch (IOException e) {
            throw BadFileException.unwritable(file, e);
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView old = Files.getFileAttributeView(from, PosixFileAttributeView.class);
        if (old != null && Files.exists(from)) {
            var permissions = old.readAttributes().permissions();
            // Drives with no permissions of their own show the same for every file, and refuse to be told.
            if (!permissions.equals(Files.getPosixFilePermissions(to))) {
                Files.setPosixFilePermissions(to, permissions);
            }
        }
    }
}
