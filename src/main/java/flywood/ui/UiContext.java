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
 * Wraps Nuklear's context, and feeds it the pointer and keys. Each event gets its own layout pass, so no click or
 * letter is lost in a slow frame. A frame with no events needs no layout.
 */
public final class UiContext implements AutoCloseable {
    private static final int MAX_SETTLING_LAYOUTS = 4;

    /** The result of a layout: the panels, and the commands that draw their widgets. */
    record Layout(List<Painter.Panel> panels, List<DrawCommand> drawCommands) {
        void paint(Painter painter) {
            painter.panels(panels);
            drawCommands.forEach(command -> command.paint(painter));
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
    private Layout layout = new Layout(List.of(), List.of());
    private Screen screen = new Screen(1, 1, 1);
    private int pointerX = -1;
    private int pointerY = -1;
    private boolean dragging;
    private boolean stale = true;

    UiContext(Painter painter, Consumer<Widgets> contents) {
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

    /** Returns whether the pointer is over a panel of widgets, or is dragging a widget. */
    public boolean hasPointer() {
        for (Painter.Panel panel : layout.panels()) {
            if (panel.contains(pointerX, pointerY)) {
                return true;
            }
        }
        return dragging;
    }

    /** Presses or releases the main button. */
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

    /** Marks the layout as stale, because what the widgets show may have changed. */
    public void refresh() {
        stale = true;
    }

    Layout layout(Screen now) {
        stale |= !now.equals(screen);
        screen = now;
        settle();
        return layout;
    }

    private void handle(Runnable event) {
        settle();
        layOut(event);
        stale = true;
    }

    /** Repeats the layout until it stops changing. A panel measures its height in one pass, and uses it in the next. */
    private void settle() {
        for (int i = 0; stale && i < MAX_SETTLING_LAYOUTS; i++) {
            Layout before = layout;
            layOut(() -> {});
            stale = !layout.equals(before);
        }
    }

    private void layOut(Runnable event) {
        nk_input_begin(context);
        nk_input_motion(context, pointerX, pointerY);
        event.run();
        nk_input_end(context);
        widgets.begin(screen);
        contents.accept(widgets);
        layout = new Layout(widgets.panels(), DrawCommand.read(context, theme));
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
