package flywood.grow;

import flywood.grow.detail.PartLevels;
import flywood.world.TreeModel;
import flywood.world.TreeModel.Level;
import flywood.world.TreeModel.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Makes the levels of detail of any tree model, grown or imported. */
public final class Simplifier {
    /** What a level aims for: a share of the full mesh's triangles, and an error as a share of the tree's size. */
    private record Step(float triangles, float error) {}

    /** At a pixel of error, these take over when a tree is 500, 230 and 130 pixels tall. */
    private static final List<Step> STEPS =
            List.of(new Step(0.42f, 1 / 500f), new Step(0.2f, 1 / 230f), new Step(0.11f, 1 / 130f));

    /** A level costs draw calls, so it must save this share of the triangles before it, and this many. */
    private static final float LEAST_SAVING = 0.18f;

    private static final int LEAST_TRIANGLES_SAVED = 40;

    /** With no leaves to hide them, even twigs narrower than a pixel add up to something that would be missed. */
    private static final float LEAFLESS_CAUTION = 0.25f;

    private Simplifier() {}

    /** The same tree with up to three coarser levels, which share its materials, and its triangles in drawing order. */
    public static TreeModel withLevels(TreeModel model) {
        float sizeMeters =
                Math.max(model.proportions().heightMeters(), model.proportions().spanMeters());
        List<PartLevels> parts = model.parts().stream()
                .map(part -> new PartLevels(part, model.proportions()))
                .toList();
        float caution = model.parts().stream().anyMatch(part -> part.material().isFoliage()) ? 1 : LEAFLESS_CAUTION;
        List<Level> levels = new ArrayList<>();
        levels.add(new Level(drawable(parts.stream().map(PartLevels::full)), 0));
        for (Step step : STEPS) {
            float errorMeters = step.error() * sizeMeters;
            List<Part> simpler =
                    drawable(parts.stream().map(part -> part.simplified(step.triangles(), caution * errorMeters)));
            Level level = new Level(simpler, errorMeters);
            int before = levels.get(levels.size() - 1).triangleCount();
            int saved = before - level.triangleCount();
            if (!simpler.isEmpty() && saved >= Math.max(LEAST_TRIANGLES_SAVED, LEAST_SAVING * before)) {
                levels.add(level);
            }
        }
        return model.withLevels(levels);
    }

    private static List<Part> drawable(Stream<Part> parts) {
        return parts.filter(part -> part.mesh().triangleCount() > 0).toList();
    }
}
