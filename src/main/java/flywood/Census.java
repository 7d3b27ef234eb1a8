package flywood;

import flywood.io.Column;
import flywood.io.TreeList;
import flywood.world.World;
import java.util.Collections;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;

/**
 * The figures of a forest. For tree lists they are the files' own: they include trees that missed the terrain, and the
 * means cover only the values that were given.
 *
 * @param bySpecies the number of trees of each named species, in alphabetical order
 */
public record Census(
        int count, Map<String, Integer> bySpecies, OptionalDouble meanHeightMeters, OptionalDouble meanDbhMeters) {
    private static final Set<String> DEAD = Set.of("snag", "stump", "log");

    public Census {
        bySpecies = Collections.unmodifiableMap(new TreeMap<>(bySpecies));
    }

    /** How many are snags, stumps or logs. */
    public int dead() {
        return DEAD.stream()
                .mapToInt(species -> bySpecies.getOrDefault(species, 0))
                .sum();
    }

    static Census of(World world) {
        Map<String, Integer> bySpecies = new TreeMap<>();
        for (int model = 0; model < world.models().size(); model++) {
            bySpecies.merge(world.models().get(model).species(), world.treeCount(model), Integer::sum);
        }
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        DoubleSummaryStatistics diameters = new DoubleSummaryStatistics();
        world.forEachTree(tree -> {
            heights.accept(tree.heightMeters());
            diameters.accept(tree.dbhMeters());
        });
        return new Census(world.treeCount(), bySpecies, mean(heights), mean(diameters));
    }

    static Census of(List<TreeList> lists) {
        int count = 0;
        Map<String, Integer> bySpecies = new TreeMap<>();
        DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
        DoubleSummaryStatistics diameters = new DoubleSummaryStatistics();
        for (TreeList list : lists) {
            count += list.size();
            heights.combine(list.summary(Column.HEIGHT));
            diameters.combine(list.summary(Column.DBH));
            for (int row = 0; row < list.size(); row++) {
                double species = list.get(Column.SPECIES, row);
                if (!Double.isNaN(species)) {
                    bySpecies.merge(list.species().get((int) species), 1, Integer::sum);
                }
            }
        }
        return new Census(count, bySpecies, mean(heights), mean(diameters));
    }

    private static OptionalDouble mean(DoubleSummaryStatistics values) {
        return values.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(values.getAverage());
    }
}
