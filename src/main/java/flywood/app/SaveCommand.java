package flywood.app;

import flywood.Scene;
import flywood.app.save.SaveTarget;
import flywood.world.Snapshot;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "save",
        description = "Write the whole world to one file, or its trees to a table. Needs no OpenGL.",
        footer = {
            "",
            "Examples:",
            "  flywood save terrain.tif trees.csv pine.glb -o stand.forest",
            "  flywood save stand.forest -o thinned.csv"
        })
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SaveCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "A .forest or .csv file.")
    private Path output;

    @Mixin
    private WorldOptions world;

    @Override
    public void run() {
        world.check();
        SaveTarget.check(output, world.inputs());
        Scene scene = world.open();
        scene.notes().forEach(note -> command.commandLine().getErr().println("note: " + note));
        try (Snapshot snapshot = scene.world().snapshot()) {
            SaveTarget.write(snapshot, scene.camera(), output, world.inputs());
        }
        command.commandLine().getOut().println(output);
    }
}
