package flywood.app.window.files;

import flywood.app.save.Autosave;
import flywood.ui.Dialog;
import flywood.ui.Dialog.Choice;
import flywood.ui.Dialogs;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Offers the work that a crash left behind. */
public final class Recovery {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("HH:mm 'on' d MMMM yyyy", Locale.ENGLISH);

    private Recovery() {}

    /**
     * Asks about the newest autosave. Any that is neither recovered nor discarded is offered again at the next start.
     */
    public static void offer(List<Autosave> abandoned, Dialogs dialogs, Consumer<Autosave> recover) {
        if (abandoned.isEmpty()) {
            return;
        }
        Autosave newest = abandoned.get(0);
        List<Path> sources = newest.sources();
        String text = "Flywood ended without saving your changes to "
                + (sources.isEmpty() ? "the built-in landscape" : sources.get(0)) + ". There is a copy from "
                + WHEN.format(newest.when().atZone(ZoneId.systemDefault())) + ".";
        Runnable discard = () -> {
            Prompts.orRefuse(newest::discard);
            offer(abandoned.subList(1, abandoned.size()), dialogs, recover);
        };
        dialogs.push(new Dialog.Question(
                "Recover your work?",
                text,
                List.of(
                        new Choice("Recover", () -> recover.accept(newest)),
                        new Choice("Later", () -> {}),
                        new Choice("Discard", discard))));
    }
}
