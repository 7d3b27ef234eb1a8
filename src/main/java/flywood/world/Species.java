package flywood.world;

import java.util.List;

/** Supplies the tree models that a landscape is planted with. */
@FunctionalInterface
public interface Species {
    /**
     * Returns the shared variants of a species, such as "spruce". The list is never empty, and holds the same objects
     * every time.
     */
    List<TreeModel> variants(String species);
}
