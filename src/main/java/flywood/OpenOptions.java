package flywood;

import java.nio.file.Path;
import java.util.Map;

/**
 * What the files themselves do not say.
 *
 * @param trees the most trees to grow, where no tree list is given
 * @param seed decides whatever is grown
 * @param modelsBySpecies a model or recipe file for a species, by its name in any letter case
 */
public record OpenOptions(int trees, long seed, Map<String, Path> modelsBySpecies) {
    public OpenOptions {
        if (trees < 0) {
            throw new IllegalArgumentException("the number of trees must be 0 or more, not " + trees);
        }
        modelsBySpecies = Map.copyOf(modelsBySpecies);
    }

    public OpenOptions(int trees, long seed) {
        this(trees, seed, Map.of());
    }
}
