package flywood.app.bench;

import static flywood.ui.Figures.count;
import static flywood.ui.Figures.decimal;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a benchmark found. The components are the keys of the JSON.
 *
 * @param results all on the same forest, of {@code trees} trees
 * @param wholeForest the tuned path on every tree, where the ladder had to use fewer
 * @param hitchP99 of a flight; see {@link Flight#hitchP99}
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Report(
        String renderer,
        int trees,
        String size,
        String look,
        List<Result> results,
        @Nullable Result wholeForest,
        @Nullable Double hitchP99) {
    private static final String ROW = "%-9s  %-4s  %-6s %10s %9s %8s %7s %9s %8s %7s %11s %9s%n";

    public void printJson(PrintWriter out) {
        out.println(new ObjectMapper().valueToTree(this).toPrettyString());
    }

    /** A line for each row, with the JSON's keys as columns. */
    public void printCsv(PrintWriter out) {
        ObjectMapper mapper = new ObjectMapper();
        String header = null;
        for (Result result : rows()) {
            var cells = mapper.<JsonNode>valueToTree(result).properties();
            if (header == null) {
                header = cells.stream().map(Map.Entry::getKey).collect(joining(","));
                out.println(header + (hitchP99 == null ? "" : ",hitchP99"));
            }
            String line = cells.stream().map(cell -> cell.getValue().asText()).collect(joining(","));
            out.println(line + (hitchP99 == null ? "" : "," + hitchP99));
        }
    }

    public void printTable(PrintWriter out) {
        out.println(renderer + ", " + size + ", " + look + " look, " + count(trees) + " trees");
        out.println();
        out.printf(
                ROW,
                "draw",
                "cull",
                "detail",
                "trees",
                "median ms",
                "p99 ms",
                "CPU ms",
                "submit ms",
                "GPU ms",
                "calls",
                "triangles",
                "drawn");
        for (Result row : rows()) {
            out.printf(
                    ROW,
                    row.draw(),
                    row.cull(),
                    row.detail(),
                    count(row.trees()),
                    decimal(row.medianMs()),
                    decimal(row.p99Ms()),
                    decimal(row.cpuMs()),
                    decimal(row.submitMs()),
                    decimal(row.gpuMs()),
                    count(row.drawCalls()),
                    count(row.triangles()),
                    count(row.treesDrawn()));
        }
        List<String> findings = findings();
        if (!findings.isEmpty()) {
            out.println();
            findings.forEach(out::println);
        }
    }

    private List<Result> rows() {
        List<Result> rows = new ArrayList<>(results);
        if (wholeForest != null) {
            rows.add(wholeForest);
        }
        return rows;
    }

    private List<String> findings() {
        List<String> findings = new ArrayList<>();
        for (Result naive : results) {
            for (Result instanced : results) {
                if (naive.draw().equals("naive")
                        && instanced.draw().equals("instanced")
                        && naive.cull().equals(instanced.cull())
                        && naive.detail().equals(instanced.detail())) {
                    findings.add("With cull " + naive.cull() + " and detail " + naive.detail() + ", naive takes "
                            + decimal(naive.medianMs() / instanced.medianMs()) + " times as long as instanced.");
                }
            }
        }
        if (hitchP99 != null) {
            findings.add("99% of frames take at most " + decimal(hitchP99) + " times the median of their neighbours.");
        }
        return findings;
    }
}
