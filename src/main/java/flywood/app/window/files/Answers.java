package flywood.app.window.files;

import flywood.internal.io.FileStamp;
import flywood.io.ReadOptions;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * The user's answers in the window about how to read each tree list. An answer is provisional until a scene has opened
 * with it, and expires when its file changes, so a wrong or stale answer never stops a file from opening.
 */
public final class Answers {
    private record Answer(ReadOptions options, FileStamp stamp) {}

    private final Function<Path, ReadOptions> commandLine;
    private final Map<Path, Answer> kept = new HashMap<>();
    private final Map<Path, Answer> provisional = new HashMap<>();

    /**
     * Starts with no answers.
     *
     * @param commandLine gives the options for a file that has no answer
     */
    public Answers(Function<Path, ReadOptions> commandLine) {
        this.commandLine = commandLine;
    }

    void addProvisional(Path file, ReadOptions answer) {
        provisional.put(FileCombination.place(file), new Answer(answer, FileStamp.of(file)));
    }

    /** Keeps the provisional answers. Call this when a scene has opened with them. */
    public void keep() {
        kept.putAll(provisional);
        provisional.clear();
    }

    void dropProvisional() {
        provisional.clear();
    }

    /** Returns the answers for those of the files that have one, by the paths as they are given here. */
    public Map<Path, ReadOptions> about(List<Path> files) {
        Map<Path, ReadOptions> answers = new HashMap<>();
        for (Path file : files) {
            Answer answer =
                    provisional.getOrDefault(FileCombination.place(file), kept.get(FileCombination.place(file)));
            if (answer != null && !answer.stamp.isOutdated(file)) {
                answers.put(file, answer.options);
            }
        }
        return answers;
    }

    /** Returns the options that a file is currently read with. */
    ReadOptions reading(Path file) {
        return about(List.of(file)).getOrDefault(file, commandLine.apply(file));
    }

    /**
     * Returns the command-line options that repeat the answers about these files, or an empty string if there are none.
     */
    public String asOptions(List<Path> files) {
        List<String> options = new ArrayList<>();
        new TreeMap<>(about(files)).forEach((file, answer) -> {
            boolean namesake =
                    files.stream().anyMatch(other -> !other.equals(file) && other.endsWith(file.getFileName()));
            String tie = (namesake ? file : file.getFileName()) + ":";
            Function<String, String> tied = value -> quoted(tie + value);
            new TreeMap<>(answer.columns())
                    .forEach((name, heading) -> options.add("--column " + tied.apply(name + "=" + heading)));
            new TreeMap<>(answer.units())
                    .forEach((name, unit) -> options.add("--units " + tied.apply(name + "=" + unit)));
            if (answer.overridesCrs()) {
                options.add("--crs " + tied.apply(answer.crs().name()));
            }
            // The last code set on a command line comes first in the options.
            for (int i = answer.codes().size() - 1; i >= 0; i--) {
                options.add("--codes " + tied.apply(answer.codes().get(i)));
            }
            answer.encoding().ifPresent(encoding -> options.add("--encoding " + tied.apply(encoding.name())));
        });
        return String.join(" ", options);
    }

    /**
     * Quotes an argument for a shell. The result stays on one line, so that a heading cannot break out of a comment in
     * a recording.
     */
    private static String quoted(String argument) {
        String line = argument.replaceAll("\\p{C}|\\R", " ");
        return line.matches("[\\p{L}\\p{N}_.:=/+-]+") ? line : "'" + line.replace("'", "'\\''") + "'";
    }
}
