package flywood.play.script;

import static flywood.play.command.Parameter.quote;

import flywood.play.command.Command;
import flywood.play.command.Command.Scope;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.command.Parameter;
import flywood.play.script.Script.Instruction;
import flywood.play.script.ScriptException.Mistakes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles the text of one script into instructions. Checks that need a world are left to the game. */
final class ScriptCompiler {
    private static final Pattern TIME = Pattern.compile("(\\+)?(?:(\\d+):(?=[0-5]\\d\\b))?(\\d+\\.?\\d*|\\.\\d+)s?");
    /** A still's name has no folder or drive, so that it cannot be written outside the output folder. */
    private static final Pattern STILL_NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._-]{0,59}");

    private static final String TOO_LONG = "a script may last at most 24 hours";
    private static final Set<Command> KEEP_TO_THE_PATH = Set.of(Command.FOV, Command.SPEED, Command.CHANGE_SPEED);

    private final List<Instruction> instructions = new ArrayList<>();
    private final Set<String> stills = new HashSet<>();
    private double seconds;
    private long lastTick;
    private boolean ended;
    /** The tick of the last camera command that was not part of a path. The next path starts then. */
    private long pathStartTick;

    private long pathEndTick;

    Script compile(String text) {
        Mistakes mistakes = new Mistakes();
        Iterator<String> lines = text.replace('\uFEFF', ' ').lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            int line = number;
            List<String> words = Input.words(lines.next());
            if (!words.isEmpty()) {
                mistakes.check(line, () -> add(words, line));
            }
        }
        mistakes.throwIfAny();
        mistakes.check(1, () -> require(!instructions.isEmpty() || ended, "the script has no commands"));
        mistakes.throwIfAny();
        instructions.sort(Comparator.comparingLong(Instruction::tick));
        return new Script(instructions, ended ? Loop.ticksIn(seconds) : lastTick);
    }

    private void add(List<String> words, int line) {
        require(!ended, "this comes after the script's end");
        boolean timed =
                !words.get(0).isEmpty() && !Character.isLetter(words.get(0).charAt(0));
        if (timed) {
            advanceTo(words.get(0));
        }
        Input input = Input.parse(words.subList(timed ? 1 : 0, words.size()));
        Command command = input.command();
        require(command.scope() != Scope.WINDOW, "a script may not use " + command.word());
        long tick = Loop.ticksIn(seconds);
        List<Parameter> parameters = command.parameters();
        int last = parameters.size() - 1;
        boolean lasts = last >= 0 && parameters.get(last).name().equals(Parameter.SECONDS.name());
        long from = command == Command.GLIDE ? Math.max(pathEndTick, tick) : tick;
        long until = from + (lasts ? Loop.ticksIn(input.number(last)) : 0);
        require(until <= Loop.ticksIn(Loop.MAX_SECONDS), TOO_LONG);
        lastTick = Math.max(lastTick, until);
        switch (command) {
            case END -> ended = true;
            case PASS -> instructions.add(pass(input, tick, line));
            case STILL -> instructions.add(new Instruction(tick, still(input.word(0)), line));
            default -> instructions.add(new Instruction(tick, input, line));
        }
        if (command.scope() == Scope.ACTOR && !KEEP_TO_THE_PATH.contains(command)) {
            pathStartTick = tick;
            pathEndTick = until;
        }
    }

    private void advanceTo(String word) {
        Matcher time = TIME.matcher(word);
        require(time.matches(), quote(word) + " is not a time; write seconds as 75.5, 1:15.5 or +2");
        double minutes = time.group(2) == null ? 0 : Double.parseDouble(time.group(2));
        double next = (time.group(1) == null ? 0 : seconds) + 60 * minutes + Double.parseDouble(time.group(3));
        require(next <= Loop.MAX_SECONDS, TOO_LONG);
        if (Loop.ticksIn(next) < Loop.ticksIn(seconds)) {
            throw new IllegalArgumentException("the time goes back from " + Parameter.format(seconds) + " to "
                    + Parameter.format(next) + " seconds; put the lines in order");
        }
        seconds = next;
    }

    /**
     * Compiles a pass into a glide. A curve needs its next view before it reaches the current one, so every leg is
     * queued when the path starts.
     */
    private Instruction pass(Input input, long tick, int line) {
        long legTicks = tick - pathEndTick;
        if (tick == 0) {
            return new Instruction(0, new Input(Command.CAMERA, input.arguments()), line);
        }
        require(legTicks > 0, "pass needs some time after the camera's last command; camera cuts at once");
        pathEndTick = tick;
        List<Object> arguments = new ArrayList<>(input.arguments());
        arguments.add(legTicks * Loop.TICK_SECONDS);
        return new Instruction(pathStartTick, new Input(Command.GLIDE, arguments), line);
    }

    private Input still(String name) {
        require(
                STILL_NAME.matcher(name).matches(),
                "a still's name is up to 60 letters, digits, spaces, dots and dashes, with no folder; not "
                        + quote(name));
        String file = name.matches("(?i).*\\.(png|jpe?g)") ? name : name + ".png";
        require(stills.add(file.toLowerCase(Locale.ROOT)), "an earlier still is also called " + quote(file));
        return Input.of(Command.STILL, file);
    }

    private static void require(boolean condition, String mistake) {
        if (!condition) {
            throw new IllegalArgumentException(mistake);
        }
    }
}
