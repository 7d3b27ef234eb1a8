import flywood.ModelCache;
import flywood.io.model.GlbWriter;
import java.nio.file.Path;

/** Writes a built-in tree for the peers to load. Arguments: SPECIES OUT.glb. */
public class ExportModel {
    public static void main(String[] args) {
        GlbWriter.write(new ModelCache().variants(args[0]).get(0), Path.of(args[1]));
    }
}
