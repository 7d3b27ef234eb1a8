package flywood.app.window.files;

import flywood.internal.io.trees.TreeLists;
import flywood.io.ReadOptions;
import flywood.io.UnclearListException;
import flywood.io.UnclearListException.Question;
import flywood.ui.Dialog;
import flywood.ui.Dialog.Choice;
import flywood.ui.Dialogs;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Asks how tree lists are to be read, until the files open or the user gives up. It needs no window. */
public final class ListQuestions {
    /**
     * What the dialog's buttons do.
     *
     * @param open is given the step that records the answer, and must run it before it opens the files again
     * @param others any buttons besides Open and Cancel
     */
    private record Buttons(Consumer<Runnable> open, List<Choice> others) {}

    private final Dialogs dialogs;
    private final Answers answers;
    private final Executor windowThread;
    /** The dialog whose answer is being tried, which the user can return to if the files still cannot be opened. */
    private @Nullable Dialog answered;

    public ListQuestions(Dialogs dialogs, Answers answers, Executor windowThread) {
        this.dialogs = dialogs;
        this.answers = answers;
        this.windowThread = windowThread;
    }

    /** Forgets the answers that no scene has opened with. Call this before another file action starts. */
    public void reset() {
        answers.dropProvisional();
        answered = null;
    }

    /**
     * Asks the question that a failure holds, or else says why the files could not be opened.
     *
     * @param retry opens the same files again
     * @param others any buttons to offer besides the usual ones
     */
    public void explain(Throwable failure, Runnable retry, List<Choice> others) {
        if (Failures.unwrapped(failure) instanceof UnclearListException unclear) {
            Question question = unclear.question();
            Consumer<Runnable> open = answer -> {
                answer.run();
                retry.run();
            };
            dialogs.push(dialog(question, new Buttons(open, others)));
            return;
        }
        List<Choice> choices = new ArrayList<>(List.of(new Choice("Close", () -> {})));
        Dialog last = answered;
        if (last != null) {
            choices.add(0, new Choice("Change the answer", () -> dialogs.push(last)));
        }
        choices.addAll(others);
        dialogs.push(new Dialog.Question("That cannot be opened", Failures.sentenceFor(failure), choices));
    }

    /**
     * Shows how an open list was read, so that the user can change it.
     *
     * @param whenSafe runs an action that closes the current forest
     */
    void review(Path file, Consumer<Runnable> whenSafe, Runnable reopen) {
        reset();
        Consumer<Runnable> open = answer -> whenSafe.accept(() -> {
            answer.run();
            reopen.run();
        });
        read(file, answers.reading(file), new Buttons(open, List.of()));
    }

    /**
     * Reads a list on another thread. Until that is done, a message that can be cancelled is shown in the dialog's
     * place.
     */
    @SuppressWarnings("ReferenceEquality") // An equal message that is shown later belongs to another read.
    private void read(Path file, ReadOptions options, Buttons buttons) {
        Dialog placeholder = new Dialog.Question("Reading " + file.getFileName() + "…", "", List.of(Prompts.CANCEL));
        dialogs.push(placeholder);
        var unused = CompletableFuture.supplyAsync(() -> TreeLists.describe(file, options))
                .whenCompleteAsync(
                        (question, failure) -> {
                            if (dialogs.top() != placeholder) {
                                return;
                            }
                            if (failure == null) {
                                dialogs.clear();
                                dialogs.push(dialog(question, buttons));
                            } else {
                                dialogs.replace(new Dialog.Question(
                                        "That cannot be read",
                                        Failures.sentenceFor(failure),
                                        List.of(new Choice("Back", dialogs::pop))));
                            }
                        },
                        windowThread);
    }

    private Dialog dialog(Question question, Buttons buttons) {
        Path file = question.file();
        ReadOptions before = answers.reading(file);
        ListForm form =
                new ListForm(dialogs, question, before, encoding -> read(file, before.withEncoding(encoding), buttons));
        return form.dialog(
                answer -> {
                    answered = dialogs.top();
                    buttons.open.accept(() -> answers.addProvisional(file, answer));
                },
                buttons.others);
    }
}
