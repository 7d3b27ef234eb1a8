package flywood.internal.io.model;

import static flywood.internal.io.Refusals.assertNoted;
import static flywood.internal.io.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.Fixtures;
import flywood.internal.world.Image;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel;
import flywood.io.BadFileException;
import flywood.world.TreeModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each .glb here is what gltfpack 1.3 or glTF-Transform 4.5 made of one of the .gltf files. */
class OptimisedGltfTest {
    @TempDir
    Path folder;

    private static Path fixture(String name) {
        return Fixtures.file("model/" + name);
    }

    /** The mean and the mean square of each float of the triangles' corners, which do not depend on their order. */
    private static double[] moments(Mesh mesh) {
        double[] moments = new double[2 * Mesh.VERTEX_FLOATS];
        int corners = 3 * mesh.triangleCount();
        for (int corner = 0; corner < corners; corner++) {
            for (int i = 0; i < Mesh.VERTEX_FLOATS; i++) {
                double value = mesh.get(mesh.indices().get(corner), i);
                moments[2 * i] += value / corners;
                moments[2 * i + 1] += value * value / corners;
            }
        }
        return moments;
    }

    private static double[] meanColorAndCover(Image image) {
        double[] mean = new double[4];
        int pixels = image.width() * image.height();
        for (int i = 0; i < 4 * pixels; i++) {
            int x = i / 4 % image.width();
            int y = i / 4 / image.width();
            mean[i % 4] += image.channel(x, y, i % 4) / 255.0 * image.channel(x, y, 3) / pixels;
        }
        return mean;
    }

    @ParameterizedTest
    @CsvSource({
        "plain.gltf, instanced-leaves.gltf",
        "plain.gltf, quantized.glb",
        "plain.gltf, meshopt.glb",
        "plain.gltf, webp.gltf",
        "plain.gltf, lossy-webp.glb",
        "plain.gltf, sparse.glb",
        "plain.gltf, skinned.glb",
        "plain.gltf, interleaved-instances.glb",
        "wind-in-colours.gltf, khr-meshopt.glb",
        "wind-in-colours.gltf, quantized-draco.glb"
    })
    void itIsTheSameTreeAsItsOriginal(String original, String optimised) {
        TreeModel expected = ModelFile.read(fixture(original)).model();
        TreeModel actual = ModelFile.read(fixture(optimised)).model();
        assertEquals(56, actual.triangleCount());
        for (int i = 0; i < 2; i++) {
            MeshModel.Part wanted = MeshModel.of(expected).parts().get(i);
            MeshModel.Part part = MeshModel.of(actual).parts().get(i);
            assertArrayEquals(moments(wanted.mesh()), moments(part.mesh()), 0.02);
            assertArrayEquals(
                    meanColorAndCover(wanted.material().texture()),
                    meanColorAndCover(part.material().texture()),
                    2);
            assertEquals(wanted.material().alphaCutoff(), part.material().alphaCutoff());
        }
    }

    @Test
    void aRequiredExtensionThatIsLackingIsNamed() throws IOException {
        String json = Files.readString(fixture("webp.gltf")).replace("EXT_texture_webp", "KHR_texture_basisu");
        Path file = Files.writeString(folder.resolve("ktx.gltf"), json);
        assertRefused(() -> ModelFile.read(file), "ktx.gltf", "requires", "KHR_texture_basisu");
    }

    @Test
    void windWeightsAreAWarningAndCanBeIgnored() {
        Path file = fixture("wind-in-colours.gltf");
        assertNoted(ModelFile.read(file).notes().warnings(), "wind", "--ignore-vertex-colors");
        ModelFile ignoring = ModelFile.read(file, "tree", true);
        assertEquals(List.of(), ignoring.notes().warnings());
        assertArrayEquals(
                moments(MeshModel.of(ModelFile.read(fixture("plain.gltf")).model())
                        .parts()
                        .get(1)
                        .mesh()),
                moments(MeshModel.of(ignoring.model()).parts().get(1).mesh()),
                1e-5);
    }

    @Test
    void aCutFileIsRefusedAndADamagedOneNeverCrashes() throws IOException {
        byte[] whole = Files.readAllBytes(fixture("meshopt.glb"));
        for (int length = 0; length < whole.length; length += 23) {
            Path cut = Files.write(folder.resolve("cut.glb"), Arrays.copyOf(whole, length));
            assertRefused(() -> ModelFile.read(cut), "cut.glb");
        }
        Random random = new Random(1);
        int trials = Integer.getInteger("flywood.trials", 300);
        int refused = 0;
        for (int trial = 0; trial < trials; trial++) {
            byte[] bytes =
                    Files.readAllBytes(fixture(trial % 2 == 0 ? "khr-meshopt.glb" : "interleaved-instances.glb"));
            // Changing digits leaves the JSON well formed, and makes it lie about its buffers.
            for (int at = 20; at < bytes.length; at++) {
                if (Character.isDigit(bytes[at]) && random.nextInt(150) == 0) {
                    bytes[at] = (byte) ('1' + random.nextInt(9));
                }
            }
            try {
                assertTrue(ModelFile.read(Files.write(folder.resolve("damaged.glb"), bytes))
                                .model()
                                .triangleCount()
                        > 0);
            } catch (BadFileException e) {
                refused++;
            }
        }
        assertTrue(refused > trials / 10 && refused < trials, "refused " + refused);
    }
}
