package flywood.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import flywood.internal.world.Plots;
import flywood.internal.world.Status;
import flywood.internal.world.Tables;
import flywood.world.Area;
import flywood.world.Tree;
import flywood.world.World;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListedSpeciesTest {
    private static final Area ALL = Plots.polygon(-900, -900, 900, -900, 900, 900, -900, 900);

    private final World world = Plots.listed(List.of("PSME", "fir", "ABAM"));
    private final Editor editor = new Editor(world, Plots.SPECIES);

    private String nameOf(Tree tree) {
        return Tables.of(world).speciesOf(tree);
    }

    private Tree first(String species) {
        return Plots.trees(world).stream()
                .filter(tree -> nameOf(tree).equals(species))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"fir, 30, ABAM PSME fir", "listed:fir, 10, fir", "Listed:psme, 10, PSME", "PSME, 10, PSME"})
    void aModelsNameThinsItsLookAlikesAndAListedNameDoesNot(String name, int felled, String species) {
        Edit edit =
                editor.fill(Brushes.thin(0, 9, Set.of(name), 1, true), ALL, 1).orElseThrow();
        assertEquals(felled, edit.felled());
        assertEquals(
                List.of(species.split(" ", -1)),
                Plots.trees(world).stream()
                        .filter(Tree::isFelled)
                        .map(this::nameOf)
                        .distinct()
                        .sorted()
                        .toList());
    }

    @Test
    void aTreeIsPlantedOrStampedAsAListedSpeciesWithoutAnotherTreesColumns() {
        editor.fill(Brushes.stamp(first("ABAM")), Plots.polygon(90, 90, 110, 90, 110, 110), 1);
        editor.fill(Brushes.plant(Map.of("listed:ABAM", 1.0), 50, 0, 2), ALL, 1);
        List<Tree> planted = Plots.trees(world).stream()
                .filter(tree -> world.columnsOf(tree).isEmpty())
                .toList();
        assertEquals(world.treeCount() - 30, planted.size());
        assertEquals(
                List.of("ABAM as fir"),
                planted.stream()
                        .map(tree -> nameOf(tree) + " as " + tree.model().species())
                        .distinct()
                        .toList());
    }

    @Test
    void aChangeOfSpeciesKeepsTheTreesOwnColumnsSizesAndStatus() {
        Tree tree = first("PSME");
        Tree changed = editor.changeSpecies(tree, "listed:ABAM");
        assertEquals("ABAM", nameOf(changed));
        assertEquals(tree, changed.withModel(tree.model()).withRecord(tree.recordNumber()));
        Tree dead = editor.changeSpecies(editor.changeSpecies(changed, "snag"), "listed:fir");
        assertEquals(List.of("fir", Status.DEAD), List.of(nameOf(dead), Status.of(dead)));
        assertEquals("oak", nameOf(editor.changeSpecies(first("PSME"), "listed:oak")));
    }

    @Test
    void anUnknownListedNameIsRefused() {
        Editor strict = new Editor(world, name -> {
            throw new IllegalArgumentException(name);
        });
        strict.requirePlantable("listed:PSME");
        assertThrows(IllegalArgumentException.class, () -> strict.requirePlantable("listed:TSHE"));
    }
}
