package flywood.app;

import flywood.gl.GlException;
import flywood.io.BadFileException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletionException;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;

/** The program. Results go to standard output, and everything else to standard error. */
@Command(
        name = "flywood",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        versionProvider = Main.Version.class,
        sortOptions = false,
        abbreviateSynopsis = true,
        usageHelpAutoWidth = true,
        subcommands = {
            FlyCommand.class,
            RenderCommand.class,
            BenchCommand.class,
            InfoCommand.class,
            SaveCommand.class,
            CompareCommand.class,
            ChartCommand.class,
            CommandLine.HelpCommand.class
        })
public final class Main {
    private static final Set<String> OWN_OPTIONS = Set.of("-h", "--help", "-V", "--version");

    private Main() {}

    public static void main(String[] args) {
        Charset charset = Charset.defaultCharset();
        System.exit(run(new PrintWriter(System.out, true, charset), new PrintWriter(System.err, true, charset), args));
    }

    /** Returns the exit status: 0 for success, 2 for bad usage or bad input, and 1 for anything else. */
    static int run(PrintWriter out, PrintWriter err, String... args) {
        CommandLine parser = parser().setOut(out).setErr(err);
        List<String> words = new ArrayList<>(List.of(args));
        if (words.isEmpty() || !(parser.getSubcommands().containsKey(args[0]) || OWN_OPTIONS.contains(args[0]))) {
            words.add(0, "fly");
        }
        try {
            return parser.setParameterExceptionHandler((e, unused) -> report(e, err))
                    .setExecutionExceptionHandler((e, command, parsed) -> report(e, err))
                    .execute(words.toArray(String[]::new));
        } catch (OutOfMemoryError | LinkageError e) {
            return report(e, err);
        } finally {
            out.flush();
        }
    }

    private static CommandLine parser() {
        CommandLine parser = new CommandLine(new Main()).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
        Values.register(parser);
        parser.getCommandSpec()
                .usageMessage()
                .customSynopsis("flywood [COMMAND] [OPTIONS] [FILE...]")
                .description("Draws forests of millions of trees. Without a command it opens the window.", "")
                .footer(
                        "",
                        "Examples:",
                        "  flywood                                  fly through a million trees",
                        "  flywood --lesson                         one model: instanced against naive",
                        "  flywood terrain.asc trees.csv pine.glb   fly through your own forest",
                        "  flywood render -o dusk.png --time 19:30  a picture, with no window",
                        "  flywood bench                            what each optimisation buys",
                        "",
                        "'flywood fly --help' lists the options, and so for each command.");
        return parser;
    }

    private static int report(Throwable thrown, PrintWriter err) {
        Throwable failure =
                thrown instanceof CompletionException && thrown.getCause() != null ? thrown.getCause() : thrown;
        if (System.getenv("FLYWOOD_TRACE") != null) {
            failure.printStackTrace(err);
        }
        err.println("flywood: " + sentenceFor(failure));
        boolean usersMistake = failure instanceof ParameterException || failure instanceof BadFileException;
        return usersMistake ? ExitCode.USAGE : ExitCode.SOFTWARE;
    }

    private static String sentenceFor(Throwable failure) {
        if (failure instanceof OutOfMemoryError) {
            return "there is not enough memory: ask for fewer trees or a smaller picture, or give Java more than "
                    + (Runtime.getRuntime().maxMemory() >> 20) + " MB with FLYWOOD_OPTS=-Xmx8g";
        }
        if (failure instanceof ParameterException
                || failure instanceof BadFileException
                || failure instanceof GlException) {
            return String.valueOf(failure.getMessage());
        }
        return "unexpected failure, " + failure + " (FLYWOOD_TRACE=1 shows where)";
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String version = Main.class.getPackage().getImplementationVersion();
            return new String[] {"flywood " + Objects.requireNonNullElse(version, "(not packaged)")};
        }
    }
}
