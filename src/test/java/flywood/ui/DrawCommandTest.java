package flywood.ui;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lwjgl.nuklear.Nuklear.*;

import flywood.app.HeadlessContext;
import flywood.ui.Painter.Font;
import java.nio.ByteBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.lwjgl.BufferUtils;
import org.lwjgl.nuklear.NkColor;
import org.lwjgl.nuklear.NkCommandBuffer;
import org.lwjgl.nuklear.NkContext;
import org.lwjgl.nuklear.NkRect;

/** No two fields are alike here, so this fails if a new Nuklear lays out any of its commands otherwise. */
class DrawCommandTest {
    private final ByteBuffer memory = BufferUtils.createByteBuffer(1 << 16);

    @Test
    @SuppressWarnings("try") // The context is used by being current.
    void everyFieldIsReadFromWhereNuklearPutsIt() {
        try (HeadlessContext unused = HeadlessContext.open();
                Painter painter = new Painter();
                Theme theme = new Theme(painter)) {
            NkContext context = NkContext.create();
            nk_init_fixed(context, memory, theme.font(Font.BODY));
            nk_begin(context, "sheet", rect(0, 0, 900, 900), NK_WINDOW_NO_SCROLLBAR);
            NkCommandBuffer canvas = nk_window_get_canvas(context);
            nk_push_scissor(canvas, rect(-1, 2, 803, 804));
            nk_fill_rect(canvas, rect(5, 6, 307, 308), 9, color(0x8a0b0c0d));
            nk_fill_circle(canvas, rect(14, 15, 316, 317), color(0x12939495));
            nk_draw_text(
                    canvas,
                    rect(22, 23, 724, 25),
                    "Föhre ×",
                    theme.font(Font.TITLE),
                    color(0x1a1b1c1d),
                    color(0xfe1f2021));
            List<DrawCommand> marks = DrawCommand.read(context, theme);

            assertEquals(
                    List.of(
                            new DrawCommand.Clip((short) -1, (short) 2, (short) 803, (short) 804),
                            new DrawCommand.Box((short) 9, (short) 5, (short) 6, (short) 307, (short) 308, 0x8a0b0c0d),
                            new DrawCommand.Box(
                                    Short.MAX_VALUE, (short) 14, (short) 15, (short) 316, (short) 317, 0x12939495),
                            new DrawCommand.Text(0xfe1f2021, (short) 22, (short) 23, Font.TITLE, "Föhre ×")),
                    marks.subList(marks.size() - 4, marks.size()));
        }
    }

    private static NkRect rect(int x, int y, int width, int height) {
        return NkRect.create().set(x, y, width, height);
    }

    private static NkColor color(int argb) {
        NkColor color = NkColor.create();
        Theme.color(argb, color);
        return color;
    }
}
