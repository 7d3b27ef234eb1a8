package flywood.world;

import java.util.List;

/** Where a landscape gets its models from. */
@FunctionalInterface
public interface Species {
    /** The shared variants of a species, such as "spruce": never empty, and the same objects every time. */
    List<TreeModel> variants(String species);
}
