package flywood.internal.grow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.ModelCache;
import flywood.internal.world.Image;
import flywood.internal.world.Material;
import flywood.internal.world.Mesh;
import flywood.internal.world.MeshModel;
import flywood.internal.world.MeshModel.Level;
import flywood.internal.world.MeshModel.Part;
import flywood.world.Proportions;
import flywood.world.TreeModel;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class SimplifierTest {
    static final List<String> TREES = ModelCache.BUILT_IN.subList(0, 8);

    private static final ModelCache MODELS = new ModelCache();
    private static final Material LEAF =
            new Material(Material.Kind.EVERGREEN, Image.solid(0x406030), null, 0.5f, Material.Sides.BOTH);

    @ParameterizedTest
    @FieldSource("TREES")
    void eachLevelSavesTrianglesAndStaysInBounds(String species) {
        for (TreeModel model : MODELS.variants(species)) {
            assertTrue(MeshModel.of(model).levels().size() > 1, model.name());
            for (int i = 1; i < MeshModel.of(model).levels().size(); i++) {
                Level finer = MeshModel.of(model).levels().get(i - 1);
                Level level = MeshModel.of(model).levels().get(i);
                assertTrue(level.triangleCount() <= 0.82 * finer.triangleCount(), model.name());
                assertTrue(level.errorMeters() > finer.errorMeters(), model.name());
                assertSame(finer.parts().get(0).material(), level.parts().get(0).material());
                assertSame(finer.parts().get(1).material(), level.parts().get(1).material());

                Proportions own = new MeshModel("level", species, level.parts()).proportions();
                assertTrue(own.heightMeters() <= model.proportions().heightMeters(), model.name());
                assertTrue(own.spanMeters() <= model.proportions().spanMeters() + 1e-4, model.name());
                assertTrue(own.bottomMeters() < -0.3, model.name() + " must stay rooted");
            }
        }
    }

    @ParameterizedTest
    @FieldSource("TREES")
    void coverHoldsWithinATenthFromTheSideAndFromAbove(String species) {
        for (TreeModel model : MODELS.variants(species)) {
            assertCoverHolds(model, 0.1);
        }
    }

    @Test
    void outerAndUpperLeavesAreDrawnFirst() {
        Mesh leaves = MeshModel.of(MODELS.variants("oak").get(0)).parts().get(1).mesh();
        int third = leaves.vertexCount() / 3;

        assertTrue(meanOpenness(leaves, 0, third) > meanOpenness(leaves, 2 * third, 3 * third) + 0.1);
    }

    @Test
    void aFrondWithASeamAtEveryEdgeIsSimplifiedWithItsUvs() {
        TreeModel model = Simplifier.withLevels(unweldedFrond(24));

        assertTrue(MeshModel.of(model)
                        .levels()
                        .get(MeshModel.of(model).levels().size() - 1)
                        .triangleCount()
                < model.triangleCount() / 5);
        assertCoverHolds(model, 0.03);
        for (Level level : MeshModel.of(model).levels()) {
            Mesh mesh = level.parts().get(0).mesh();
            for (int v = 0; v < mesh.vertexCount(); v++) {
                assertEquals(mesh.get(v, Mesh.POSITION) / 4, mesh.get(v, Mesh.UV), 1e-6);
            }
        }
    }

    @Test
    void aModelWithLittleToSaveGetsNoLevels() {
        TreeModel model = Simplifier.withLevels(unweldedFrond(2));

        assertEquals(1, MeshModel.of(model).levels().size());
        assertEquals(8, model.triangleCount());
    }

    @Test
    void aPartWithNoAreaIsLeftOut() {
        Part frond = MeshModel.of(unweldedFrond(2)).parts().get(0);
        Part speck = new Part(new Mesh(new float[Mesh.VERTEX_FLOATS], new int[3]), LEAF);

        TreeModel model = Simplifier.withLevels(new MeshModel("specked", "test", List.of(speck, frond)));

        assertEquals(1, MeshModel.of(model).parts().size());
    }

    private static void assertCoverHolds(TreeModel model, double tolerance) {
        for (float pitch : new float[] {0.1f, 1.1f}) {
            double full = Silhouette.pixels(model, 0, pitch);
            for (int level = 1; level < MeshModel.of(model).levels().size(); level++) {
                assertEquals(1, Silhouette.pixels(model, level, pitch) / full, tolerance, model + " level " + level);
            }
        }
    }

    @Test
    void teethWithAFaceOnEachSideAreNotFoldedAway() {
        int columns = 41;
        FloatBuffer vertices = FloatBuffer.allocate(2 * columns * Mesh.VERTEX_FLOATS);
        IntStream.Builder indices = IntStream.builder();
        for (int column = 0, v = 0; column < columns; column++, v += 2) {
            for (float z : new float[] {column % 2 == 0 ? 5 : 2, 10}) {
                vertices.put(new float[] {0.25f * column - 5, 0, z, 0, -1, 0, 0, 0, 1, 1, 1, 1});
            }
            if (column > 0) {
                IntStream.of(v - 2, v, v + 1, v - 2, v + 1, v - 1, v, v - 2, v + 1, v + 1, v - 2, v - 1)
                        .forEach(indices);
            }
        }
        Material solid = new Material(Material.Kind.EVERGREEN, Image.solid(0x408040), null, 0, Material.Sides.FRONT);
        TreeModel saw = Simplifier.withLevels(new MeshModel(
                "saw",
                "test",
                List.of(new Part(new Mesh(vertices.array(), indices.build().toArray()), solid))));
        for (MeshModel.Level level : MeshModel.of(saw).levels()) {
            Mesh mesh = level.parts().get(0).mesh();
            assertEquals(
                    columns / 2,
                    IntStream.range(0, mesh.vertexCount())
                            .filter(v -> mesh.get(v, Mesh.POSITION + 2) == 2)
                            .count());
        }
    }

    private static double meanOpenness(Mesh mesh, int from, int to) {
        return IntStream.range(from, to)
                .mapToDouble(v -> mesh.get(v, Mesh.AMBIENT_OCCLUSION))
                .average()
                .orElseThrow();
    }

    /** A curved sheet, 4 m by 10 m, whose triangles share no vertex and no normal. */
    private static TreeModel unweldedFrond(int cells) {
        int[][] corners = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
        int count = corners.length * cells * cells;
        FloatBuffer vertices = FloatBuffer.allocate(count * Mesh.VERTEX_FLOATS);
        for (int i = 0; i < count; i++) {
            int column = i / 6 % cells + corners[i % 6][0];
            int row = i / 6 / cells + corners[i % 6][1];
            float u = (float) column / cells;
            float v = (float) row / cells;
            float tilt = 0.01f * (i % 6);
            vertices.put(new float[] {4 * u, 2 * v * v, 10 * v, tilt, -1, 0, u, v, 1, 1, 1, 1});
        }
        Mesh mesh = new Mesh(vertices.array(), IntStream.range(0, count).toArray());
        return new MeshModel("frond", "test", List.of(new Part(mesh, LEAF)));
    }
}
