package flywood.io.forest;

import static flywood.io.forest.Manifest.entry;

import flywood.world.Cell;
import flywood.world.Tree;
import flywood.world.TreeModel;
import flywood.world.TreeRow;
import flywood.world.World;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.ZipFile;

/** The trees of the year that a world shows: how many each cell has, their rows, and their record numbers. */
final class YearEntries {
    private static final int TREES_AT_ONCE = 1 << 14;

    private YearEntries() {}

    static Manifest.Year describe(World world) {
        boolean recorded = !world.tables().all().isEmpty()
                && cells(world).stream()
                        .anyMatch(cell ->
                                IntStream.range(0, cell.count()).anyMatch(i -> cell.recordNumber(i) != Tree.NO_RECORD));
        return new Manifest.Year(world.years().get(world.shownYear()), world.treeCount(), recorded);
    }

    /** @param models those that are saved, which the rows are renumbered for */
    static void write(World world, Manifest.Year year, List<TreeModel> models, EntryWriter out) throws IOException {
        int index = world.shownYear();
        int cellCount = world.cells().size();
        out.entry(entry("years", index, "counts"), 4L * cellCount, () -> {
            for (int i = 0; i < cellCount; i++) {
                Cell cell = world.cells().get(i);
                out.put(cell == null ? 0 : cell.count());
            }
        });
        List<Cell> cells = cells(world);
        int[] numbers = world.models().stream().mapToInt(models::indexOf).toArray();
        boolean renumbered = !world.models().subList(0, models.size()).equals(models);
        out.entry(entry("years", index, "rows"), (long) TreeRow.STRIDE_BYTES * year.trees(), () -> {
            for (Cell cell : cells) {
                int[] rows = renumbered ? renumber(cell, numbers) : cell.rows();
                out.put(IntBuffer.wrap(rows, 0, cell.count() * TreeRow.WORDS));
            }
        });
        if (year.recorded()) {
            out.entry(entry("years", index, "records"), 4L * year.trees(), () -> {
                for (Cell cell : cells) {
                    for (int tree = 0; tree < cell.count(); tree++) {
                        out.put(cell.recordNumber(tree));
                    }
                }
            });
        }
    }

    private static int[] renumber(Cell cell, int[] numbers) {
        int[] rows = Arrays.copyOf(cell.rows(), cell.count() * TreeRow.WORDS);
        for (int at = 0; at < rows.length; at += TreeRow.WORDS) {
            TreeRow.writeModel(numbers[TreeRow.model(rows, at)], rows, at);
        }
        return rows;
    }

    private static List<Cell> cells(World world) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < world.cells().size(); i++) {
            Cell cell = world.cells().get(i);
            if (cell != null) {
                cells.add(cell);
            }
        }
        return cells;
    }

    static void read(ZipFile zip, Manifest.Year year, World world) throws IOException {
        int index = world.shownYear();
        int[] counts = new EntryReader(
                        zip, entry("years", index, "counts"), 4L * world.cells().size())
                .ints();
        if (Arrays.stream(counts).mapToLong(Integer::toUnsignedLong).sum() != year.trees()) {
            throw new IOException("its cells do not add up to its trees");
        }
        var rows = new EntryReader(zip, entry("years", index, "rows"), (long) TreeRow.STRIDE_BYTES * year.trees());
        var records =
                year.recorded() ? new EntryReader(zip, entry("years", index, "records"), 4L * year.trees()) : null;
        int[] words = new int[Math.min(year.trees(), TREES_AT_ONCE) * TreeRow.WORDS];
        int[] numbers = new int[words.length / TreeRow.WORDS];
        Arrays.fill(numbers, Tree.NO_RECORD);
        for (int cell = 0; cell < counts.length; cell++) {
            for (int left = counts[cell]; left > 0; left -= TREES_AT_ONCE) {
                int count = Math.min(left, TREES_AT_ONCE);
                rows.read(words, count * TreeRow.WORDS);
                if (records != null) {
                    records.read(numbers, count);
                }
                world.cells().addRows(cell, words, numbers, count);
            }
        }
    }
}
