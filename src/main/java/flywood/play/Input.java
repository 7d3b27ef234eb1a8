package flywood.play;

/**
 * One request, whoever made it.
 *
 * @param amount what it means depends on the command's {@link Command.Kind}
 */
public record Input(Command command, double amount) {
    public static Input press(Command command) {
        return new Input(command, 1);
    }

    public static Input release(Command command) {
        return new Input(command, 0);
    }
}
