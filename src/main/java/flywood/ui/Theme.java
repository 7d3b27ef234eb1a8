package flywood.ui;

import static flywood.ui.Painter.FAINT;
import static flywood.ui.Painter.GREEN;
import static flywood.ui.Painter.INK;
import static flywood.ui.Painter.PANEL;
import static org.lwjgl.nuklear.Nuklear.NK_STYLE_ITEM_COLOR;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import flywood.ui.Painter.Font;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.lwjgl.nuklear.*;

/** Gives Nuklear's widgets the overlay's fonts and colours. */
final class Theme implements AutoCloseable {
    static final float SPACING = 4;
    static final float TOP_PADDING = 10;
    static final float KNOB_RADIUS = 6;
    static final float SCROLLBAR_WIDTH = 8;

    private static final float ROUNDING = 5;
    private static final int NONE = 0;
    private static final int LIT = 0x48ffffff;
    private static final int WELL = 0xff0d130f;

    /** How a button looks. */
    enum Button {
        PLAIN(0x1affffff, FAINT, INK),
        CHOSEN(GREEN, 0xffa9e8a5, PANEL),
        /** A picker that has no value. */
        QUIET(0x0cffffff, FAINT, Painter.MUTED),
        /** A button that needs the user's attention. */
        AMBER(0x38ffc266, 0x58ffc266, Painter.AMBER),
        /** One line of a list. */
        FLAT(NONE, 0x1affffff, Painter.MUTED),
        FLAT_CHOSEN(0x388fdc8a, 0x488fdc8a, INK),
        DISABLED(0x0cffffff, 0x0cffffff, 0x70a9b5a8);

        private final int fill;
        private final int hoverFill;
        private final int ink;

        Button(int fill, int hoverFill, int ink) {
            this.fill = fill;
            this.hoverFill = hoverFill;
            this.ink = ink;
        }

        static Button chosenIf(boolean chosen) {
            return chosen ? CHOSEN : PLAIN;
        }

        static Button enabledIf(boolean enabled) {
            return enabled ? PLAIN : DISABLED;
        }

        void applyTo(NkStyleButton style) {
            fill(fill, style.normal());
            fill(hoverFill, style.hover(), style.active());
            color(ink, style.text_normal(), style.text_hover(), style.text_active());
        }
    }

    private final Map<Font, NkUserFont> fonts = new EnumMap<>(Font.class);

    Theme(Painter painter) {
        for (Font font : Font.values()) {
            fonts.put(
                    font,
                    NkUserFont.calloc()
                            .height(font.points)
                            .width((user, height, text, length) -> painter.width(font, memUTF8(text, length))));
        }
    }

    NkUserFont font(Font font) {
        return Objects.requireNonNull(fonts.get(font));
    }

    Font fontAt(long address) {
        return fonts.keySet().stream()
                .filter(font -> font(font).address() == address)
                .findFirst()
                .orElseThrow();
    }

    static void applyTo(NkStyle style) {
        NkStyleWindow window = style.window().border(0);
        // The cache that panels are drawn into is already filled with their colour.
        fill(NONE, window.fixed_background());
        color(NONE, window.background());
        window.padding().set(Painter.PADDING, TOP_PADDING);
        window.spacing().set(SPACING, SPACING);
        window.scrollbar_size().set(SCROLLBAR_WIDTH, 0);
        window.min_size().set(0, 0);

        style.button().border(0).rounding(ROUNDING).padding().set(-ROUNDING, 0);

        NkStyleSlider slider = style.slider().border(0).rounding(2).bar_height(4);
        fill(NONE, slider.normal(), slider.hover(), slider.active());
        color(FAINT, slider.bar_normal());
        color(LIT, slider.bar_hover(), slider.bar_active());
        color(GREEN, slider.bar_filled());
        fill(INK, slider.cursor_normal(), slider.cursor_hover(), slider.cursor_active());
        slider.cursor_size().set(2 * KNOB_RADIUS, 2 * KNOB_RADIUS);
        slider.padding().set(KNOB_RADIUS, 0);

        NkStyleToggle box = style.checkbox().border(0).spacing(8);
        fill(FAINT, box.normal());
        fill(LIT, box.hover(), box.active());
        fill(GREEN, box.cursor_normal(), box.cursor_hover());
        color(INK, box.text_normal(), box.text_hover(), box.text_active());
        box.padding().set(3, 3);

        NkStyleEdit edit = style.edit().border(0).rounding(ROUNDING).cursor_size(2);
        fill(WELL, edit.normal(), edit.hover(), edit.active());
        color(INK, edit.text_normal(), edit.text_hover(), edit.text_active());
        color(GREEN, edit.cursor_normal(), edit.cursor_hover(), edit.selected_normal(), edit.selected_hover());
        color(PANEL, edit.cursor_text_normal(), edit.cursor_text_hover());
        color(PANEL, edit.selected_text_normal(), edit.selected_text_hover());
        edit.padding().set(8, 4);

        NkStyleScrollbar bar = style.scrollv().border(0).border_cursor(0).rounding_cursor(2);
        fill(NONE, bar.normal(), bar.hover(), bar.active());
        fill(LIT, bar.cursor_normal(), bar.cursor_hover(), bar.cursor_active());
        bar.padding().set(2, 0);
    }

    private static void fill(int argb, NkStyleItem... items) {
        for (NkStyleItem item : items) {
            color(argb, item.type(NK_STYLE_ITEM_COLOR).data().color());
        }
    }

    static void color(int argb, NkColor... colors) {
        for (NkColor color : colors) {
            color.set((byte) (argb >> 16), (byte) (argb >> 8), (byte) argb, (byte) (argb >> 24));
        }
    }

    @Override
    public void close() {
        for (NkUserFont font : fonts.values()) {
            Objects.requireNonNull(font.width()).free();
            font.free();
        }
    }
}
