package flywood.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.ui.Dialog.Choice;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class DialogsTest {
    private final Dialogs dialogs = new Dialogs();
    private final List<String> accepted = new ArrayList<>();
    private final Dialog.Field name = new Dialog.Field("Name", "");
    private final Dialog form = new Dialog.Form("form", "", List.of(name), "Keep", typed -> {
        if (typed.get(0).isEmpty()) {
            throw new Dialog.InvalidInputException("No name.");
        }
        accepted.addAll(typed);
    });
    private final Dialog question =
            new Dialog.Question("question", "", List.of(new Choice("Yes", () -> dialogs.push(form))));
    private final Dialog menu = new Dialog.Menu(
            "menu", "", List.of(new Choice("Nothing", () -> {}), new Choice("Ask", () -> dialogs.push(question))));

    @Test
    void escapeReturnsToTheMenuAsItWasLeftAndSkipsAnAnsweredQuestion() {
        openTheForm();
        assertTrue(dialogs.pop());
        assertEquals(menu, dialogs.top());
        assertEquals(1, dialogs.selected());
        assertTrue(dialogs.pop());
        assertFalse(dialogs.pop());
        assertEquals(List.of(), accepted);
    }

    @Test
    void aRefusedFormStaysAndAnAcceptedOneClosesEverything() {
        openTheForm();
        dialogs.enter();
        assertEquals("No name.", dialogs.error());
        name.text().append(" ridge ");
        dialogs.enter();
        assertEquals(List.of("ridge"), accepted);
        assertFalse(dialogs.isOpen());
    }

    private void openTheForm() {
        dialogs.push(menu);
        dialogs.select(-1);
        dialogs.enter();
        dialogs.enter();
        assertEquals(form, dialogs.top());
    }
}
