package flywood.io.trees;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import flywood.io.OutputFiles;
import flywood.world.CoordinateSystem;
import flywood.world.Records;
import flywood.world.Status;
import flywood.world.Tree;
import flywood.world.World;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes a world's trees as a list that reads back as the same trees, with the columns that they were imported with. */
public final class TreeCsv {
    private static final List<String> HEADINGS = List.of(
            "x",
            "y",
            Records.SPECIES,
            "height_m",
            "dbh_cm",
            "crown_width_m",
            "crown_base_m",
            "status",
            "rotation_deg",
            "lean_deg",
            "lean_heading_deg",
            Records.DRAWN_AS,
            "bark_tint",
            "leaf_tint");
    private static final String CENSUS = "census";

    /** A spreadsheet that splits at semicolons or tabs would otherwise find the start of a cell inside a value. */
    private static final QuoteStrategy OTHER_SEPARATORS = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int field, String value) {
            return value.indexOf(';') >= 0 || value.indexOf('\t') >= 0;
        }
    };

    private final World world;
    private final boolean series;
    private final Set<String> imported = new LinkedHashSet<>();

    private TreeCsv(World world, boolean series) {
        this.world = world;
        this.series = series;
        world.tables().all().forEach(table -> imported.addAll(table.columns()));
        imported.removeAll(Set.of(Records.SPECIES, Records.DRAWN_AS));
    }

    /**
     * Writes the trees of every year. A series is shown year by year meanwhile, and then as it was.
     *
     * @throws flywood.io.BadFileException if the file cannot be written; an older one is then left whole
     */
    public static void write(World world, Path file) {
        int years = world.years().size();
        new TreeCsv(world, years > 1).write(IntStream.range(0, years).toArray(), file);
    }

    /** The same for only the year that is shown. */
    public static void writeShownYear(World world, Path file) {
        new TreeCsv(world, false).write(new int[] {world.shownYear()}, file);
    }

    private void write(int[] years, Path file) {
        int shown = world.shownYear();
        OutputFiles.write(file, out -> {
            CsvWriter csv = CsvWriter.builder()
                    .lineDelimiter(LineDelimiter.LF)
                    .quoteStrategy(OTHER_SEPARATORS)
                    .build(out, UTF_8);
            try {
                csv.writeRecord(headings());
                for (int year : years) {
                    show(year);
                    String label = world.years().get(year);
                    world.forEachTree(tree -> csv.writeRecord(row(tree, label)));
                }
                csv.flush();
            } catch (UncheckedIOException e) {
                throw Objects.requireNonNull(e.getCause());
            } finally {
                show(shown);
            }
        });
    }

    /** Showing a year tells the renderer that every tree has changed. */
    private void show(int year) {
        if (year != world.shownYear()) {
            world.showYear(year);
        }
    }

    private List<String> headings() {
        List<String> headings = new ArrayList<>(HEADINGS);
        if (series) {
            headings.add(CENSUS);
        }
        Set<String> taken = new HashSet<>();
        headings.forEach(heading -> taken.add(Headings.letters(heading)));
        for (String column : imported) {
            String heading = column;
            while (!taken.add(Headings.letters(heading))) {
                heading += "_original";
            }
            headings.add(Formulas.escape(heading));
        }
        return headings;
    }

    private List<String> row(Tree tree, String year) {
        CoordinateSystem map = world.coordinateSystem();
        Map<String, String> columns = world.columnsOf(tree);
        List<String> row = new ArrayList<>(List.of(
                decimal(map.ownX(tree.x()), map.decimals()),
                decimal(map.ownY(tree.y()), map.decimals()),
                Formulas.escape(world.tables().speciesOf(tree)),
                decimal(tree.heightMeters(), 2),
                decimal(100.0 * tree.dbhMeters(), 1),
                decimal(tree.crownWidthMeters(), 2),
                decimal(tree.crownBaseMeters(), 2),
                Status.of(tree).toString(),
                decimal(tree.rotationDegrees(), 3),
                decimal(tree.leanDegrees(), 1),
                decimal(tree.leanHeadingDegrees(), 1),
                Formulas.escape(tree.model().name()),
                color(tree.barkTint()),
                color(tree.leafTint())));
        if (series) {
            row.add(Formulas.escape(year));
        }
        for (String column : imported) {
            row.add(Formulas.escape(columns.getOrDefault(column, "")));
        }
        return row;
    }

    private static String decimal(double value, int decimals) {
        long digits = Math.round(value * Math.pow(10, decimals));
        while (decimals > 0 && digits % 10 == 0) {
            digits /= 10;
            decimals--;
        }
        return BigDecimal.valueOf(digits, decimals).toPlainString();
    }

    private static String color(int tint) {
        return "#" + HexFormat.of().toHexDigits(tint, 6);
    }
}
