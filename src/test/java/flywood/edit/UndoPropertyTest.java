package flywood.edit;

import static flywood.internal.world.Plots.SOUTH;
import static flywood.internal.world.Plots.WEST;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.io.forest.ForestFile;
import flywood.internal.io.forest.Saved;
import flywood.internal.world.Plots;
import flywood.internal.world.Snapshot;
import flywood.io.Progress;
import flywood.world.Terrain;
import flywood.world.Tree;
import flywood.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Random edits of every kind, in both years of a series, judged by the bytes that would be saved. */
class UndoPropertyTest {
    private static final List<String> SPECIES = List.of("fir", "oak", "pine", "birch", "snag", "log", "stump");

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 9})
    void undoingGivesBackTheSavedBytesAndRedoingTheEditedOnes(long seed) {
        Random random = new Random(seed);
        Editor editor = new Editor(Plots.series(600), Plots.SPECIES);
        List<byte[]> states = new ArrayList<>(List.of(bytes(editor)));
        int[] done = {0};
        editor.onEdit(edit -> {
            states.subList(++done[0], states.size()).clear();
            states.add(bytes(editor));
        });
        for (int i = 0; i < 60; i++) {
            switch (random.nextInt(8)) {
                case 0, 1 -> done[0] -= editor.undo().isPresent() ? 1 : 0;
                case 2 -> done[0] += editor.redo().isPresent() ? 1 : 0;
                default -> edit(editor, random);
            }
            assertArrayEquals(states.get(done[0]), bytes(editor));
        }
        while (editor.undo().isPresent()) {
            assertArrayEquals(states.get(--done[0]), bytes(editor));
        }
        assertArrayEquals(states.get(0), bytes(editor));
        while (editor.redo().isPresent()) {
            assertArrayEquals(states.get(++done[0]), bytes(editor));
        }
        assertTrue(done[0] > 5 && done[0] == states.size() - 1, done[0] + " edits");
        assertFalse(Arrays.equals(states.get(0), bytes(editor)));
    }

    @ParameterizedTest
    @ValueSource(longs = {11, 12, 13})
    void theSameCallsGiveTheSameBytesAndSoDoesOpeningThem(long seed, @TempDir Path folder) throws IOException {
        byte[] edited = Saved.bytes(edited(Plots.series(600), seed));
        assertArrayEquals(edited, Saved.bytes(edited(Plots.series(600), seed)));
        Path file = Files.write(folder.resolve("edited.forest"), edited);
        assertArrayEquals(
                edited, Saved.bytes(ForestFile.read(file, Progress.NONE).world()));
    }

    @ParameterizedTest
    @ValueSource(longs = {14, 15, 16})
    void aSnapshotIsDeafToLaterEdits(long seed) {
        World world = Plots.series(600);
        try (Snapshot first = new Snapshot(world)) {
            edited(world, seed);
            try (Snapshot second = new Snapshot(world)) {
                edited(world, -seed);
                assertArrayEquals(Saved.bytes(Plots.series(600)), Saved.bytes(first));
                assertArrayEquals(Saved.bytes(edited(Plots.series(600), seed)), Saved.bytes(second));
            }
        }
    }

    /** Which year is shown is saved too, and is no edit. */
    private static byte[] bytes(Editor editor) {
        try (Snapshot snapshot = new Snapshot(editor.world())) {
            snapshot.world().showYear(0);
            return Saved.bytes(snapshot);
        }
    }

    private static World edited(World world, long seed) {
        Random random = new Random(seed);
        Editor editor = new Editor(world, Plots.SPECIES);
        for (int i = 0; i < 25; i++) {
            edit(editor, random);
            if (i % 3 == 0) {
                editor.undo();
            }
        }
        return world;
    }

    private static void edit(Editor editor, Random random) {
        editor.world().showYear(random.nextInt(2));
        List<Tree> trees = Plots.trees(editor.world());
        Tree tree = trees.get(random.nextInt(trees.size()));
        switch (random.nextInt(12)) {
            case 0 -> editor.delete(tree);
            case 1 -> {
                double x = WEST + random.nextDouble(200);
                double y = SOUTH + random.nextDouble(200);
                if (editor.world().isDry(x, y)) {
                    editor.move(tree, x, y);
                } else {
                    assertThrows(IllegalArgumentException.class, () -> editor.move(tree, x, y));
                }
            }
            case 2 -> editor.changeSpecies(tree, species(random));
            case 3 ->
                editor.change(
                        tree, tree.resized(random.nextInt(5, 90), 0.5f, 7, 2).withSpeciesRecord(random.nextInt(-1, 9)));
            case 4, 5 ->
                editor.fill(
                        brush(random, tree),
                        Plots.polygon(random.doubles(8, -20, 220).toArray()),
                        random.nextLong());
            default -> {
                editor.begin(brush(random, tree), random.nextDouble(0.5, 30), random.nextLong());
                for (int steps = random.nextInt(1, 5); steps > 0; steps--) {
                    editor.step(WEST + random.nextDouble(-20, 220), SOUTH + random.nextDouble(-20, 220));
                }
                editor.end();
            }
        }
    }

    private static Brush brush(Random random, Tree prototype) {
        return switch (random.nextInt(10)) {
            case 0, 1 -> Brushes.plant(Map.of(species(random), 1.0), random.nextInt(50, 600), random.nextInt(4), 0);
            case 2 -> Brushes.fell(random.nextBoolean());
            case 3 -> Brushes.thin(0.2, 1, Set.of(), random.nextDouble(), random.nextBoolean());
            case 4 -> Brushes.stamp(prototype);
            case 5 -> Brushes.raise(random.nextDouble(30));
            case 6 -> Brushes.lower(random.nextDouble(30));
            case 7 -> Brushes.smooth(random.nextDouble());
            case 8 -> Brushes.level(random.nextDouble());
            default -> Brushes.paint(Terrain.ALL.get(random.nextInt(Terrain.ALL.size())));
        };
    }

    private static String species(Random random) {
        return SPECIES.get(random.nextInt(SPECIES.size()));
    }
}
