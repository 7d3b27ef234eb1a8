package flywood.ui;

/** A message at the foot of the window. */
public record Notice(Tone tone, String text) {
    public enum Tone {
        /** Hidden along with the panels. */
        HINT(Canvas.MUTED),
        NEWS(Canvas.INK),
        WARNING(Canvas.AMBER),
        ERROR(Canvas.RED);

        final int argb;

        Tone(int argb) {
            this.argb = argb;
        }
    }
}
