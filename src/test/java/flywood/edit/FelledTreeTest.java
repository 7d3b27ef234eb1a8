package flywood.edit;

import static flywood.internal.world.Plots.SOUTH;
import static flywood.internal.world.Plots.WEST;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.forest.ForestFile;
import flywood.internal.io.forest.Saved;
import flywood.internal.world.Cell;
import flywood.internal.world.Cells;
import flywood.internal.world.Plots;
import flywood.internal.world.SmallModels;
import flywood.internal.world.Status;
import flywood.internal.world.Tables;
import flywood.internal.world.TreeRow;
import flywood.io.Progress;
import flywood.world.Area;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FelledTreeTest {
    private static final Area ALL = Plots.polygon(-900, -900, 900, -900, 900, 900, -900, 900);

    private static List<String> measurements(World world) {
        return Plots.trees(world).stream()
                .map(tree -> List.of(
                                tree.x(),
                                tree.y(),
                                Tables.of(world).speciesOf(tree),
                                tree.model().name(),
                                tree.heightMeters(),
                                tree.dbhMeters(),
                                tree.crownWidthMeters(),
                                tree.crownBaseMeters(),
                                world.columnsOf(tree))
                        .toString())
                .sorted()
                .toList();
    }

    @Test
    void aHarvestKeepsEveryMeasurementThroughUndoRedoAndSaving(@TempDir Path folder) throws IOException {
        World world = Plots.series(300);
        Editor editor = new Editor(world, Plots.SPECIES);
        // No standing tree will be left to keep the planted model in the file, and one unused model renumbers the rest.
        editor.fill(Brushes.plant(Map.of("aspen", 1.0), 200, 0, 12), ALL, 1);
        editor.undo();
        editor.fill(Brushes.plant(Map.of("pine", 1.0), 200, 0, 12), ALL, 1);
        List<String> standing = measurements(world);
        editor.fill(Brushes.fell(true), ALL, 2);
        assertEquals(standing, measurements(world));
        editor.undo();
        assertTrue(Plots.trees(world).stream().noneMatch(Tree::isFelled));
        editor.redo();
        Path file = Files.write(folder.resolve("cut.forest"), Saved.bytes(world));
        World opened = ForestFile.read(file, Progress.NONE).world();
        assertEquals(standing, measurements(opened));
        assertTrue(Plots.trees(opened).stream().allMatch(tree -> Status.of(tree) == Status.STUMP));
    }

    @Test
    void theRowThatIsDrawnIsTheStumps() {
        World world = Plots.hills();
        TreeModel stump = SmallModels.triangle("stump");
        Tree tree = Tree.of(SmallModels.triangle("oak"), WEST + 100, SOUTH + 100, 30, 0)
                .resized(30, 0.5f, 12, 9)
                .felled(stump);
        world.add(tree);
        Cell cell = Objects.requireNonNull(Cells.of(world).at(tree.x(), tree.y()));
        assertEquals(stump, world.models().get(TreeRow.model(cell.rows(), 0)));
        assertEquals(0.5, TreeRow.heightMeters(cell.rows(), 0), 1e-6);
        assertEquals(0.5, TreeRow.dbhMeters(cell.rows(), 0), 1e-6);
        assertEquals(0.5, cell.tallestMeters(), 1e-6);
        assertEquals(List.of(0, 1), List.of(world.treeCount(0), world.treeCount(1)));
        world.remove(tree);
        assertEquals(0, world.treeCount());
    }

    @Test
    void theSpeciesStumpFellsATreeAndAnotherSpeciesLeavesItFelled() {
        Editor editor = new Editor(Plots.wood(1), Plots.SPECIES);
        Tree fir = Plots.trees(editor.world()).get(0);
        Tree felled = editor.changeSpecies(fir, "stump");
        assertEquals(fir.felled(felled.asDrawn().model()), felled);
        Tree oak = editor.changeSpecies(felled, "oak");
        assertEquals(List.of("oak", Status.STUMP), List.of(oak.model().species(), Status.of(oak)));
    }

    @Test
    void aSourceWithOneModelForEveryNameStillLeavesStumps() {
        World world = Plots.wood(20);
        new Editor(world, name -> List.of(world.models().get(0))).fill(Brushes.fell(true), ALL, 1);
        assertTrue(Plots.trees(world).stream().allMatch(Tree::isFelled));
    }

    @Test
    void onlyAStumpsModelFellsAndAStumpIsNotFelledAgain() {
        Tree tree = Tree.of(SmallModels.triangle("oak"), 0, 0, 20, 0);
        assertThrows(IllegalArgumentException.class, () -> tree.felled(SmallModels.triangle("fir")));
        assertFalse(tree.withModel(SmallModels.triangle("stump"))
                .felled(SmallModels.triangle("stump"))
                .isFelled());
    }
}
