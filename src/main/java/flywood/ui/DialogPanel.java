package flywood.ui;

import static flywood.ui.Painter.MARGIN;

import flywood.ui.Dialog.Choice;
import flywood.ui.Painter.Font;
import flywood.ui.Theme.Button;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The top of the stack of dialogs, in the middle of the window. */
final class DialogPanel {
    private static final String NAME = "dialog";
    private static final float MENU_WIDTH = 380;
    private static final float WIDTH = 500;
    private static final float LABEL_WIDTH = 130;

    private final Dialogs dialogs;
    private @Nullable Dialog shown;
    private int shownSelected;
    private int layoutsShown;

    DialogPanel(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    @SuppressWarnings("ReferenceEquality") // A dialog that is opened again is a new one, however alike.
    void layOut(Widgets ui, Dialog dialog) {
        layoutsShown = dialog == shown && dialogs.selected() == shownSelected ? layoutsShown + 1 : 0;
        shown = dialog;
        shownSelected = dialogs.selected();
        Screen screen = ui.screen();
        float width = dialog instanceof Dialog.Menu ? MENU_WIDTH : WIDTH;
        float top = Math.max(MARGIN, (screen.height() - ui.heightOf(NAME)) * 0.4f);
        ui.panel(NAME, (screen.width() - width) / 2, top, width, screen.height() - MARGIN, () -> contents(ui, dialog));
    }

    private void contents(Widgets ui, Dialog dialog) {
        String refusal = dialogs.refusal();
        ui.row(32, 0, 40);
        ui.left(Font.TITLE, Painter.INK, dialog.title());
        boolean closed = ui.button("Esc", Button.FLAT);
        ui.paragraph(Painter.MUTED, dialog.text());
        Runnable chosen;
        if (dialog instanceof Dialog.Form form) {
            chosen = form(ui, form, refusal);
        } else {
            ui.paragraph(Painter.RED, refusal);
            chosen = choices(ui, Dialogs.choices(dialog), dialog instanceof Dialog.Menu);
        }
        ui.gap();
        if (closed) {
            dialogs.pop();
        } else if (chosen != null) {
            chosen.run();
        }
    }

    private @Nullable Runnable choices(Widgets ui, List<Choice> choices, boolean asList) {
        boolean clicked = false;
        if (!asList && !choices.isEmpty()) {
            ui.gap();
            ui.buttons(choices.size());
        }
        for (int i = 0; i < choices.size(); i++) {
            Choice choice = choices.get(i);
            boolean selected = i == shownSelected;
            if (asList
                    ? ui.item(choice.label(), choice.detail(), selected)
                    : ui.button(choice.label(), Button.chosenIf(selected))) {
                dialogs.select(i);
                clicked = true;
            }
            // The panel has its height only from its second layout.
            if (asList && selected && layoutsShown < 2) {
                ui.reveal();
            }
        }
        return clicked ? dialogs::enter : null;
    }

    private @Nullable Runnable form(Widgets ui, Dialog.Form form, String refusal) {
        ui.gap();
        for (int i = 0; i < form.fields().size(); i++) {
            Dialog.Field field = form.fields().get(i);
            if (field.label().isEmpty()) {
                ui.row(Widgets.BUTTON_HEIGHT, 0);
            } else {
                ui.row(Widgets.BUTTON_HEIGHT, LABEL_WIDTH, 0);
                ui.left(Font.BODY, Painter.MUTED, field.label());
            }
            if (layoutsShown == 0 && i == shownSelected) {
                ui.focusField();
            }
            if (ui.field(field.text()) && layoutsShown > 0) {
                shownSelected = i;
                dialogs.select(i);
            }
        }
        ui.paragraph(Painter.RED, refusal);
        ui.gap();
        ui.row(Widgets.BUTTON_HEIGHT, 0, 100, 100);
        ui.left(Font.BODY, Painter.MUTED, "");
        boolean cancelled = ui.button("Cancel");
        return ui.button(form.verb(), Button.CHOSEN) ? dialogs::enter : cancelled ? dialogs::pop : null;
    }
}
