package flywood.app.window;

import flywood.app.window.Bindings.Action;
import flywood.io.BadFileException;
import flywood.play.Command;
import flywood.play.Game;
import flywood.play.Input;
import flywood.ui.Dialog;
import flywood.ui.Dialog.Choice;
import flywood.ui.Dialog.Field;
import flywood.ui.Dialog.Refusal;
import flywood.ui.Dialogs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** What the menus hold. Each choice gives a command, as its key would. */
final class Menus {
    private final Dialogs dialogs;
    private final BindingsFile keys;
    private final Consumer<Input> commands;

    Menus(Dialogs dialogs, BindingsFile keys, Consumer<Input> commands) {
        this.dialogs = dialogs;
        this.keys = keys;
        this.commands = commands;
    }

    void showMain(Game game) {
        List<Choice> choices = List.of(
                choice("Open…", Command.OPEN),
                choice("Save", Command.SAVE),
                choice("Save as…", Command.SAVE_AS),
                choice("Export the trees…", Command.EXPORT),
                choice("Notes on the files", Command.NOTES),
                choice("Viewpoints…", Command.VIEWPOINTS),
                choice("Walk or fly", Command.TOGGLE_WALK),
                choice(game.player().isOnAutopilot() ? "Stop the autopilot" : "Autopilot", Command.TOGGLE_AUTOPILOT),
                choice(game.isRecording() ? "Stop recording" : "Record…", Command.RECORD),
                choice("Play a script…", Command.PLAY_SCRIPT),
                choice("Help", Command.TOGGLE_HELP),
                choice("Change keys…", Command.REBIND),
                choice("Quit", Command.QUIT));
        dialogs.push(new Dialog.Menu("Flywood", "", choices));
    }

    private Choice choice(String label, Command command) {
        return new Choice(label, keys.bindings().keyOf(command), () -> commands.accept(Input.of(command)));
    }

    void showNotes(List<String> notes) {
        String text = notes.isEmpty() ? "Nothing was assumed or left out." : String.join("\n", notes);
        dialogs.push(new Dialog.Question("Notes on the files", text, List.of(new Choice("Close", () -> {}))));
    }

    void showViewpoints(Game game) {
        List<Choice> choices = new ArrayList<>();
        for (String name : game.world().viewpoints().keySet()) {
            choices.add(new Choice(name, () -> commands.accept(Input.of(Command.GO_VIEW, name))));
        }
        int number = 1;
        while (game.world().viewpoints().containsKey("View " + number)) {
            number++;
        }
        List<Field> name = List.of(new Field("Name", "View " + number));
        Dialog form = new Dialog.Form("Keep this view", "It is saved with the world.", name, "Keep", this::keepView);
        choices.add(choice("The start", Command.GO_HOME));
        choices.add(new Choice("Keep this view…", () -> dialogs.push(form)));
        dialogs.push(new Dialog.Menu("Viewpoints", "", choices));
    }

    private void keepView(List<String> typed) {
        if (typed.get(0).isEmpty()) {
            throw new Refusal("A viewpoint needs a name.");
        }
        commands.accept(Input.of(Command.SAVE_VIEW, typed.get(0)));
    }

    void showKeys() {
        dialogs.push(keysMenu("Choose a command, then press its new key. They are kept in " + keys.file() + "."));
    }

    private Dialog keysMenu(String text) {
        Bindings bindings = keys.bindings();
        List<Choice> choices = new ArrayList<>();
        bindings.labels()
                .forEach((action, label) ->
                        choices.add(new Choice(label, bindings.keysOf(action), () -> askForKey(action, label))));
        Choice reset = new Choice("Reset", () -> rebind(now -> Bindings.defaults(), "Every key is as it first was."));
        Dialog question = new Dialog.Question(
                "Reset every key?",
                "Any commands that you added to the file go too.",
                List.of(new Choice("Cancel", dialogs::pop), reset));
        choices.add(new Choice("Reset every key…", () -> dialogs.push(question)));
        return new Dialog.Menu("Keys", text, choices);
    }

    private void askForKey(Action action, String label) {
        String text = "Press a key, with any modifiers; or use a mouse button or the wheel outside this box. Esc keeps "
                + keys.bindings().keysOf(action) + ".";
        dialogs.push(new Dialog.Capture(label, text, name -> {
            Chord chord = Chord.parse(name);
            Action loser = keys.bindings().boundTo(chord);
            String loss = loser == null || loser.equals(action)
                    ? ""
                    : " It was taken from “" + keys.bindings().labels().get(loser) + "”.";
            rebind(now -> now.with(action, List.of(chord)), "“" + label + "” is now " + chord + "." + loss);
        }));
    }

    /** Leaves the dialog that asked, and brings the list under it up to date. */
    private void rebind(UnaryOperator<Bindings> change, String news) {
        try {
            keys.update(change);
        } catch (BadFileException e) {
            throw new Refusal(String.valueOf(e.getMessage()));
        }
        dialogs.pop();
        dialogs.replace(keysMenu(news));
    }
}
