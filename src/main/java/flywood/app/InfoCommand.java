package flywood.app;

import flywood.Scene;
import flywood.app.info.InfoReport;
import flywood.app.options.SunOptions;
import flywood.app.options.WorldOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "info",
        description = "Say what was read, and what was assumed. Needs no OpenGL.",
        footer = {"", "Example:", "  flywood info terrain.asc trees.csv --json"})
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class InfoCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Option(names = "--json", description = "Print JSON instead of text.")
    private boolean json;

    @Mixin
    private WorldOptions world;

    @Mixin
    private SunOptions sun;

    @Override
    public void run() {
        world.check();
        Scene scene = world.open();
        sun.applyTo(scene.world());
        InfoReport.print(scene, json, command.commandLine().getOut());
    }
}
