package flywood.internal.io.model;

import static flywood.internal.io.Refusals.assertNoted;
import static org.junit.jupiter.api.Assertions.assertEquals;

import flywood.RealData;
import flywood.internal.world.MeshModel;
import flywood.world.Proportions;
import flywood.world.TreeModel;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledIfEnvironmentVariable(named = RealData.VARIABLE, matches = ".+")
class RealModelTest {
    static List<RealData> models() {
        return RealData.ofKind("model");
    }

    @ParameterizedTest
    @MethodSource("models")
    void hasItsTrianglesItsHeightBarkAndLeaves(RealData expected) {
        TreeModel model = ModelFile.read(expected.file()).model();
        expected.assertCount("triangles", model.triangleCount());
        Proportions sizes = model.proportions();
        double top = expected.number("y_max");
        assertEquals(top >= 3 && top <= 120 ? top : 20, sizes.heightMeters(), 0.001);
        expected.assertFigure(
                "model_height", (sizes.heightMeters() - sizes.bottomMeters()) * top / sizes.heightMeters());
        assertEquals(
                List.of(false, true),
                MeshModel.of(model).parts().stream()
                        .map(part -> part.material().isFoliage())
                        .toList());
    }

    @Test
    void theMissingNormalMapIsNamed() {
        assertNoted(
                ModelFile.read(RealData.path("models/pine_5/Pine_5.gltf"))
                        .notes()
                        .warnings(),
                "Bark_NormalTree_Normal.png");
    }
}
