package flywood.ui;

/** A message at the bottom of the window. */
public record Notice(Tone tone, String text) {
    public enum Tone {
        /** A hint is hidden along with the panels. */
        HINT(Painter.MUTED),
        NEWS(Painter.INK),
        AWARD(Painter.GREEN),
        WARNING(Painter.AMBER),
        ERROR(Painter.RED);

        final int argb;

        Tone(int argb) {
            this.argb = argb;
        }
    }
}
