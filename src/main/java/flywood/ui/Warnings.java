package flywood.ui;

import static flywood.ui.Painter.AMBER;

import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.ui.Painter.Font;
import java.util.List;
import java.util.function.Consumer;

/**
 * The warnings that the user has not yet dismissed, and their panel. It shows the start of the first few, and takes no
 * keys and no clicks outside itself.
 *
 * @param dismissKey the key that dismisses them, or empty if none is bound
 * @param ofLists whether the forest was read from tree lists, whose columns and units can be chosen again
 */
public record Warnings(List<String> sentences, String dismissKey, boolean ofLists) {
    public static final Warnings NONE = new Warnings(List.of(), "", false);

    private static final int MAX_SHOWN = 5;
    private static final int MAX_LINES = 10;

    void layOut(Widgets ui, Consumer<Input> commands) {
        int count = sentences.size();
        int shown = Math.min(count, MAX_SHOWN);
        ui.row(Widgets.BUTTON_HEIGHT, ofLists ? new float[] {0, 140, 76, 96} : new float[] {0, 76, 96});
        String title = Formats.count(count) + (count == 1 ? " warning" : " warnings");
        ui.left(Font.STRONG, AMBER, "⚠  " + (shown < count ? shown + " of " : "") + title);
        if (ofLists && ui.button("Columns and units…")) {
            commands.accept(Input.of(Command.COLUMNS));
        }
        if (ui.button("Read all")) {
            commands.accept(Input.of(Command.NOTES));
        }
        if (ui.button(dismissKey.isEmpty() ? "Dismiss" : "Dismiss (" + dismissKey + ")", Theme.Button.AMBER)) {
            commands.accept(Input.of(Command.DISMISS_WARNINGS));
        }
        sentences.subList(0, shown).forEach(sentence -> ui.bullet(AMBER, sentence, MAX_LINES / shown));
    }
}
