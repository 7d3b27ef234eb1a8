package flywood.app.window;

import static flywood.app.window.Bindings.nameOf;
import static flywood.ui.Figures.count;

import flywood.play.Command;
import flywood.render.DrawSettings.Draw;
import flywood.ui.Notice;
import flywood.ui.Notice.Tone;
import flywood.ui.Readout;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Decides what the foot of the window says. */
final class Notices {
    private static final double NEWS_SECONDS = 3;
    private static final double ERROR_SECONDS = 10;
    private static final int MAX_ERROR_LINES = 12;
    private static final String KEYS_HINT = nameOf(Command.TOGGLE_DRAW) + " instanced or naive   ·   "
            + nameOf(Command.TOGGLE_LESSON) + " lesson   ·   " + nameOf(Command.TOGGLE_HELP) + " all keys   ·   ";
    private static final String LEVELS_HINT =
            "Green: full mesh   ·   yellow to red: simpler   ·   blue: impostor   ·   violet: far canopy";

    private final AtomicReference<@Nullable Notice> incoming = new AtomicReference<>();
    private @Nullable Notice passing;
    private double passesAtSeconds;
    private @Nullable Notice shaderError;

    /** Shows a notice for a few seconds, in place of the last one. Any thread may call it. */
    void tell(Notice notice) {
        incoming.set(notice);
    }

    void tell(String news) {
        tell(new Notice(Tone.NEWS, news));
    }

    /** Shows the start of a compiler's message until it is replaced by null. */
    void setShaderError(@Nullable String message) {
        shaderError = message == null
                ? null
                : new Notice(
                        Tone.ERROR,
                        String.join("\n", message.lines().limit(MAX_ERROR_LINES).toList()));
    }

    /** Every notice, from the bottom up. */
    List<Notice> list(Readout readout, Stages stages, boolean holdsMouse, double nowSeconds) {
        List<Notice> notices = new ArrayList<>();
        String mouse = holdsMouse ? nameOf(Command.FREE_MOUSE) + " frees the mouse" : "Click to look around";
        notices.add(new Notice(Tone.HINT, KEYS_HINT + mouse));
        if (stages.wantsLesson()) {
            Lesson lesson = stages.wantedLesson();
            String size =
                    count(lesson.trees()) + " trees ( - = ) share one model of about " + count(lesson.triangles());
            String calls = readout.settings().draw() == Draw.INSTANCED ? "one call" : "a call each";
            notices.add(new Notice(Tone.HINT, "Lesson: " + size + " triangles ( [ ] ), in " + calls));
        }
        if (readout.settings().colorByLevel()) {
            notices.add(new Notice(Tone.HINT, LEVELS_HINT));
        }
        if (readout.stats().limited()) {
            String limit = count(readout.settings().treeLimit());
            notices.add(new Notice(
                    Tone.WARNING,
                    "All the trees would be too slow like this, so both modes draw the nearest " + limit));
        }
        if (stages.isOpening()) {
            notices.add(new Notice(Tone.NEWS, stages.wantsLesson() ? "Planting the lesson…" : "Growing the forest…"));
        }
        Notice arrived = incoming.getAndSet(null);
        if (arrived != null) {
            passing = arrived;
            passesAtSeconds = nowSeconds + (arrived.tone() == Tone.ERROR ? ERROR_SECONDS : NEWS_SECONDS);
        }
        if (passing != null && nowSeconds < passesAtSeconds) {
            notices.add(passing);
        }
        if (shaderError != null) {
            notices.add(shaderError);
        }
        return notices;
    }
}
