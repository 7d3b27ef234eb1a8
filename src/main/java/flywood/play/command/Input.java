package flywood.play.command;

import static java.util.Objects.requireNonNull;

import flywood.world.Camera;
import flywood.world.CoordinateSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A command with its arguments, as in the Command pattern. It can be queued, bound to a key, written down and executed
 * again. Its arguments are always valid, because a mistake throws an {@link IllegalArgumentException} worded for the
 * user.
 *
 * @param arguments a {@code Double} or a {@code String} for each of the command's parameters
 */
public record Input(Command command, List<Object> arguments) {
    /** Matches quoted text, in which a quote is doubled, or a comment, or a bare word. */
    private static final Pattern WORD = Pattern.compile("\"((?:[^\"]++|\"\")*+)\"|(#.*)|[^\\h]+");

    private static final Pattern PLAIN_TEXT = Pattern.compile("[^\"#\\h]+");

    public Input {
        List<Parameter> parameters = command.parameters();
        if (arguments.size() > parameters.size()
                || (arguments.size() < parameters.size()
                        && parameters.get(arguments.size()).defaultValue() == null)) {
            throw new IllegalArgumentException("expected \"" + command.usage() + "\", but " + arguments.size()
                    + (arguments.size() == 1 ? " argument follows" : " arguments follow") + " the name");
        }
        Object[] checked = new Object[parameters.size()];
        for (int i = 0; i < checked.length; i++) {
            Parameter parameter = parameters.get(i);
            checked[i] = parameter.checked(
                    i < arguments.size() ? arguments.get(i) : requireNonNull(parameter.defaultValue()));
        }
        arguments = List.of(checked);
    }

    /** Creates an input from numbers, text, and constants such as a season. */
    public static Input of(Command command, Object... arguments) {
        return new Input(command, List.of(arguments));
    }

    /** Returns the input that releases a {@linkplain Command.Kind#HELD held} command. */
    public static Input release(Command command) {
        return of(command, 0);
    }

    /** Reads a command's name and arguments, as {@link #toString} writes them. */
    public static Input parse(String line) {
        return parse(words(line));
    }

    public static Input parse(List<String> words) {
        if (words.isEmpty()) {
            throw new IllegalArgumentException("a command is missing");
        }
        Command command = Command.named(words.get(0));
        List<Parameter> parameters = command.parameters();
        List<String> given = words.subList(1, words.size());
        int last = parameters.size() - 1;
        if (last >= 0 && parameters.get(last).type() == Parameter.Type.TEXT && given.size() > last) {
            List<Object> arguments = new ArrayList<>(given.subList(0, last));
            arguments.add(String.join(" ", given.subList(last, given.size())));
            return new Input(command, arguments);
        }
        // A view may be pasted with commas, as --camera takes it. With fewer numbers, a comma could be a decimal mark.
        List<String> listed = List.of(String.join(" ", given).split(" ?, ?", -1));
        boolean pasted = parameters.size() >= 5 && listed.size() == parameters.size();
        return new Input(command, List.copyOf(pasted ? listed : given));
    }

    /** Splits a line into words, stopping at a comment. */
    public static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        Matcher word = WORD.matcher(line);
        while (word.find() && word.group(2) == null) {
            words.add(word.group(1) == null ? word.group() : word.group(1).replace("\"\"", "\""));
        }
        return words;
    }

    public double number(int index) {
        return (Double) arguments.get(index);
    }

    public String word(int index) {
        return (String) arguments.get(index);
    }

    /** Returns the constant that a choice names. */
    public <E extends Enum<E>> E choice(int index, Class<E> type) {
        return Enum.valueOf(type, word(index).toUpperCase(Locale.ROOT).replace('-', '_'));
    }

    public boolean isOn() {
        return word(0).equals("on");
    }

    /** Returns the view that the first five arguments give. */
    public Camera view(double fovDegrees) {
        return new Camera(number(0), number(1), number(2), number(3), number(4), fovDegrees);
    }

    /** Returns this input with any position converted from the terrain's own coordinates to map coordinates. */
    public Input toMap(CoordinateSystem system) {
        return converted(system::toMap);
    }

    public Input toOwn(CoordinateSystem system) {
        return converted(system::toOwn);
    }

    private Input converted(UnaryOperator<Camera> conversion) {
        if (!command.parameters().contains(Parameter.X)) {
            return this;
        }
        boolean hasZ = command.parameters().contains(Parameter.Z);
        Camera place = conversion.apply(new Camera(number(0), number(1), hasZ ? number(2) : 0, 0, 0, 1));
        List<Object> changed = new ArrayList<>(arguments);
        changed.set(0, place.x());
        changed.set(1, place.y());
        if (hasZ) {
            changed.set(2, place.z());
        }
        return new Input(command, changed);
    }

    /**
     * Returns this input as a script line, without a time. Trailing arguments that have their default values are left
     * out.
     */
    @Override
    public String toString() {
        int count = arguments.size();
        while (count > 0
                && arguments
                        .get(count - 1)
                        .equals(command.parameters().get(count - 1).defaultValue())) {
            count--;
        }
        StringBuilder line = new StringBuilder(command.word());
        arguments.subList(0, count).forEach(argument -> line.append(' ').append(format(argument)));
        return line.toString();
    }

    private static String format(Object argument) {
        if (argument instanceof Double number) {
            return Parameter.format(number);
        }
        String text = argument.toString();
        return PLAIN_TEXT.matcher(text).matches() ? text : '"' + text.replace("\"", "\"\"") + '"';
    }
}
