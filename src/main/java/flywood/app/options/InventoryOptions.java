package flywood.app.options;

import flywood.internal.io.Messages;
import flywood.internal.io.UserFolder;
import flywood.inventory.ListOptions;
import flywood.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;

/** The options for all the tree lists of a scene. */
final class InventoryOptions {
    @Option(
            names = "--year",
            paramLabel = "YEAR",
            description = "Which year or census of a series. Default: the first.")
    private @Nullable String year;

    @Option(
            names = "--species",
            paramLabel = "FILE",
            description = "A table of your own species codes, with rows such as ABGR,fir. May be repeated.")
    private List<Path> speciesTables = new ArrayList<>();

    @Option(
            names = "--plot-area",
            paramLabel = "HECTARES",
            description =
                    "The area that the tree lists cover, for figures by the hectare. Default: the trees' outline.")
    private @Nullable Double plotHectares;

    List<Path> speciesTables() {
        return speciesTables;
    }

    /** Returns the tables that were given, followed by the one in the user's folder. */
    private List<Path> allSpeciesTables() {
        List<Path> tables = new ArrayList<>(speciesTables);
        Path usual = UserFolder.CONFIG.path().resolve("species.csv");
        if (Files.isRegularFile(usual)) {
            tables.add(usual);
        }
        return tables;
    }

    /**
     * Returns the options for the tree lists.
     *
     * @throws IllegalArgumentException with a sentence for the user
     */
    ListOptions lists() {
        return new ListOptions(
                allSpeciesTables(), plotHectares == null ? OptionalDouble.empty() : OptionalDouble.of(plotHectares));
    }

    boolean choosesYear() {
        return year != null;
    }

    /**
     * Shows the year that was asked for. If it has several steps, such as before and after a thinning, the first is
     * shown.
     */
    void showYear(World world, CommandSpec command) {
        if (year == null) {
            return;
        }
        List<String> years = world.years();
        int index = years.indexOf(year);
        for (int i = 0; i < years.size() && index < 0; i++) {
            index = List.of(years.get(i).split("[ -]", -1)).contains(year) ? i : -1;
        }
        if (index < 0) {
            throw Usage.error(
                    command,
                    years.size() < 2
                            ? "--year " + year + ": the trees are not a series of years"
                            : "--year " + year + " is none of " + Messages.quote(String.join(", ", years)));
        }
        world.showYear(index);
    }
}
