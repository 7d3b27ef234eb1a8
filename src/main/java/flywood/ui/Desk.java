package flywood.ui;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.system.MemoryUtil.nmemAllocChecked;
import static org.lwjgl.system.MemoryUtil.nmemFree;

import flywood.ui.Painter.Font;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.lwjgl.nuklear.NkAllocator;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkVec2;

/**
 * Nuklear's context, and the pointer and keys that work it. Each event gets a layout of its own, so no click or letter
 * is lost in a slow frame, and a frame in which nothing happened gets none.
 */
public final class Desk implements AutoCloseable {
    private static final int MAX_SETTLING_LAYOUTS = 4;

    /** What the panels of widgets look like. */
    record Picture(List<Painter.Panel> panels, List<Mark> marks) {
        void paint(Painter painter) {
            painter.panels(panels);
            marks.forEach(mark -> mark.paint(painter));
            painter.unclip();
        }
    }

    private final NkAllocator allocator = NkAllocator.calloc()
            .alloc((user, old, size) -> nmemAllocChecked(size))
            .mfree((user, address) -> nmemFree(address));
    private final NkContext context = NkContext.calloc();
    private final NkVec2 wheel = NkVec2.create();
    private final Theme theme;
    private final Widgets widgets;
    private final Consumer<Widgets> contents;
    private Picture picture = new Picture(List.of(), List.of());
    private Screen screen = new Screen(1, 1, 1);
    private int pointerX = -1;
    private int pointerY = -1;
    private boolean dragging;
    private boolean stale = true;

    Desk(Painter painter, Consumer<Widgets> contents) {
        this.contents = contents;
        theme = new Theme(painter);
        nk_init(context, allocator, theme.font(Font.BODY));
        Theme.applyTo(context.style());
        widgets = new Widgets(context, theme, painter);
    }

    /** Moves the pointer, given in pixels from the top left. */
    public void point(double xPixels, double yPixels) {
        boolean had = hasPointer();
        pointerX = (int) Math.floor(xPixels / screen.pixelsPerPoint());
        pointerY = (int) Math.floor(yPixels / screen.pixelsPerPoint());
        stale |= had || hasPointer();
    }

    /** Whether the pointer is on a panel of widgets, or drags one of them. */
    public boolean hasPointer() {
        for (Painter.Panel panel : picture.panels()) {
            if (panel.contains(pointerX, pointerY)) {
                return true;
            }
        }
        return dragging;
    }

    /** The main button goes down or up. */
    public void press(boolean down) {
        if (down != dragging) {
            dragging = down;
            handle(() -> nk_input_button(context, NK_BUTTON_LEFT, pointerX, pointerY, down));
        }
    }

    public void scroll(double notches) {
        handle(() -> nk_input_scroll(context, wheel.set(0, (float) notches)));
    }

    public void type(int codePoint) {
        handle(() -> nk_input_unicode(context, codePoint));
    }

    public void key(EditKey key, boolean shift) {
        handle(() -> {
            nk_input_key(context, NK_KEY_SHIFT, shift);
            nk_input_key(context, key.code, true);
        });
        nk_input_key(context, key.code, false);
    }

    /** Says that what the widgets show may have changed. */
    public void refresh() {
        stale = true;
    }

    Picture picture(Screen now) {
        stale |= !now.equals(screen);
        screen = now;
        settle();
        return picture;
    }

    private void handle(Runnable event) {
        settle();
        layOut(event);
        stale = true;
    }

    /** A panel learns its height from one layout and takes it in the next, so they run until nothing moves. */
    private void settle() {
        for (int i = 0; stale && i < MAX_SETTLING_LAYOUTS; i++) {
            Picture before = picture;
            layOut(() -> {});
            stale = !picture.equals(before);
        }
    }

    private void layOut(Runnable event) {
        nk_input_begin(context);
        nk_input_motion(context, pointerX, pointerY);
        event.run();
        nk_input_end(context);
        widgets.begin(screen);
        contents.accept(widgets);
        picture = new Picture(widgets.panels(), Mark.read(context, theme));
        nk_clear(context);
    }

    @Override
    public void close() {
        nk_free(context);
        context.free();
        theme.close();
        Objects.requireNonNull(allocator.alloc()).free();
        Objects.requireNonNull(allocator.mfree()).free();
        allocator.free();
    }
}
