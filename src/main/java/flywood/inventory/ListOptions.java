package flywood.inventory;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;

/**
 * What holds for all the tree lists of a scene.
 *
 * @param speciesTables files of rows such as {@code ABGR,fir}, which come before the built-in table; the first wins
 * @param plotHectares the area that was measured, for figures by the hectare; otherwise the trees' outline is taken
 */
public record ListOptions(List<Path> speciesTables, OptionalDouble plotHectares) {
    /** The built-in species table alone, and no stated plot. */
    public static final ListOptions NONE = new ListOptions(List.of(), OptionalDouble.empty());

    public ListOptions {
        speciesTables = List.copyOf(speciesTables);
        if (!(plotHectares.orElse(1) > 0 && Double.isFinite(plotHectares.orElse(1)))) {
            throw new IllegalArgumentException("a plot's area must be above 0 hectares");
        }
    }
}
