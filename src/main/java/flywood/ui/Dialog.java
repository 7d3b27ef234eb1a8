package flywood.ui;

import java.util.List;
import java.util.function.Consumer;

/** A menu or dialog, as data. {@link Dialogs} works it, and {@link DialogPanel} shows it. */
public sealed interface Dialog
        permits Dialog.Menu, Dialog.Question, Dialog.Report, Dialog.Form, Dialog.Capture, TableDialog {
    String title();

    /** A few sentences under the title; may be empty. */
    String text();

    /** A menu shows the detail, such as a key, at the right of the line. */
    record Choice(String label, String detail, Runnable action) {
        public Choice(String label, Runnable action) {
            this(label, "", action);
        }
    }

    /** A list to choose from. It stays under any dialog that a choice opens, and otherwise closes. */
    record Menu(String title, String text, List<Choice> choices) implements Dialog {}

    /** Buttons side by side. Any answer closes it, and so does Esc, which answers nothing. */
    record Question(String title, String text, List<Choice> choices) implements Dialog {}

    /** Warnings and then notes, which scroll under the buttons. */
    record Report(String title, String text, List<String> warnings, List<String> notes, List<Choice> choices)
            implements Dialog {}

    record Field(String label, StringBuilder text) {
        public Field(String label, String text) {
            this(label, new StringBuilder(text));
        }
    }

    /**
     * Text to fill in.
     *
     * @param accept takes the fields' text; it keeps the form open by throwing a {@link Refusal}
     */
    record Form(String title, String text, List<Field> fields, String verb, Consumer<List<String>> accept)
            implements Dialog {}

    /** Waits for a key or a mouse button, and hands on its name. */
    record Capture(String title, String text, Consumer<String> accept) implements Dialog {}

    /** Why a form's text will not do, as a sentence for the user. */
    final class Refusal extends RuntimeException {
        private static final long serialVersionUID = 1;

        public Refusal(String sentence) {
            super(sentence);
        }
    }
}
