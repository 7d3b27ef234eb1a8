package flywood.internal.inventory;

import flywood.internal.world.Status;
import flywood.internal.world.Tables;
import flywood.inventory.Census;
import flywood.world.World;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.TreeMap;

/** A {@link Census} while it is being taken. */
public final class Enumeration {
    private final OptionalDouble hectares;
    private final Map<String, StandTally> bySpecies = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final DoubleSummaryStatistics heights = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics diameters = new DoubleSummaryStatistics();
    private int dead;

    Enumeration(OptionalDouble hectares) {
        this.hectares = hectares;
    }

    /** The empty name is for trees of no species. */
    StandTally of(String species) {
        return bySpecies.computeIfAbsent(species, unseen -> new StandTally());
    }

    /** How many trees a hectare one tree makes. */
    double perHectare() {
        return 1 / hectares.orElse(Double.NaN);
    }

    /** Takes NaN for a size that was not given. */
    void count(StandTally species, Status status, double heightMeters, double dbhMeters) {
        species.count();
        dead += status.isDead() ? 1 : 0;
        if (!Double.isNaN(heightMeters)) {
            heights.accept(heightMeters);
        }
        if (!Double.isNaN(dbhMeters)) {
            diameters.accept(dbhMeters);
        }
    }

    Census census() {
        StandTally all = new StandTally();
        bySpecies.values().forEach(all::addAll);
        Map<String, Census.Figures> named = new LinkedHashMap<>();
        bySpecies.entrySet().stream()
                .map(entry -> Map.entry(entry.getKey(), entry.getValue().figures()))
                .filter(entry -> !entry.getKey().isEmpty() && entry.getValue().count() > 0)
                .sorted(Comparator.comparing(entry -> -entry.getValue().count()))
                .forEachOrdered(entry -> named.put(entry.getKey(), entry.getValue()));
        Census.Figures stand = all.figures();
        return new Census(stand.count(), dead, mean(heights), mean(diameters), hectares, stand, named);
    }

    private static OptionalDouble mean(DoubleSummaryStatistics values) {
        return values.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(values.getAverage());
    }

    /** Counts the trees that a world shows now. */
    public static Census censusOf(World world) {
        Hull outline = new Hull();
        world.forEachTree(tree -> outline.add(tree.x(), tree.y()));
        Enumeration all = new Enumeration(world.plotHectares().isPresent() ? world.plotHectares() : outline.hectares());
        Map<String, StandTally> tallies = new HashMap<>();
        world.forEachTree(tree -> {
            if (Tables.of(world).isDownWood(tree)) {
                return;
            }
            StandTally species = tallies.computeIfAbsent(Tables.of(world).speciesOf(tree), all::of);
            all.count(species, Status.of(tree), tree.heightMeters(), tree.dbhMeters());
            if (Status.of(tree) == Status.LIVE) {
                species.addLive(tree.model().species(), tree.heightMeters(), tree.dbhMeters(), all.perHectare());
            }
        });
        return all.census();
    }
}
