package flywood.app.window;

import flywood.app.window.errands.Document;
import flywood.ui.Figures;
import flywood.ui.Readout;
import org.jspecify.annotations.Nullable;

/** What the window's title bar says. */
final class Title {
    private Title() {}

    /** @param document null in the lesson */
    static String of(@Nullable Document document, Readout readout) {
        return "Flywood: " + (document == null ? "" : stateOf(document))
                + Figures.trees(readout.world().treeCount())
                + ", " + Figures.word(readout.settings().draw()) + ", draw calls: "
                + Figures.count(readout.stats().drawCalls());
    }

    private static String stateOf(Document document) {
        return document.saver().file().map(file -> file.getFileName() + ", ").orElse("")
                + (document.game().editor().isUnsaved() ? "unsaved, " : "");
    }
}
