package flywood.internal.io.forest;

import flywood.internal.world.Snapshot;
import flywood.world.Camera;
import flywood.world.World;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The bytes that a world is saved as, without a disk. */
public final class Saved {
    public static final Camera CAMERA = new Camera(580_100.25, 5_070_010.5, 350, 12.5, -20, 35);

    private Saved() {}

    public static byte[] bytes(World world) {
        try (Snapshot snapshot = new Snapshot(world)) {
            return bytes(snapshot);
        }
    }

    public static byte[] bytes(Snapshot snapshot) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            ForestFile.write(snapshot, CAMERA, out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }
}
