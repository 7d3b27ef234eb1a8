package flywood.app;

import flywood.app.chart.Chart;
import flywood.app.chart.TimingTable;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "chart",
        description = "Draw frame time against the number of trees, from a CSV file.",
        footer = {
            "",
            "Example:",
            "  flywood bench --sweep 10000,100000 --csv > times.csv",
            "  flywood chart times.csv -o times.svg"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ChartCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "FILE.csv",
            description = "With the columns trees and medianMs. Each name, if there is that column, gets a line, and"
                    + " each view a panel.")
    private Path table;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT.svg",
            required = true,
            description = "The chart.")
    private Path output;

    @Option(names = "--caption", paramLabel = "TEXT", description = "A line under the chart.")
    private String caption = "";

    @Override
    public void run() {
        Chart.checkName(output, List.of(table));
        Chart.write(TimingTable.read(table), caption, output);
        command.commandLine().getOut().println(output);
    }
}
