package flywood.ui;

import static org.lwjgl.nuklear.Nuklear.*;
import static org.lwjgl.system.MemoryUtil.memByteBuffer;
import static org.lwjgl.system.MemoryUtil.memUTF8;

import flywood.ui.Painter.Font;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.nuklear.NkCommand;
import org.lwjgl.nuklear.NkContext;

/**
 * One of Nuklear's drawing commands as a value, so that equal lists give equal pictures. They are drawn by the same
 * {@link Painter} as the rest of the overlay, so there is one font atlas and one shader.
 */
sealed interface DrawCommand {
    void paint(Painter painter);

    record Clip(short x, short y, short width, short height) implements DrawCommand {
        @Override
        public void paint(Painter painter) {
            painter.clip(x, y, width, height);
        }
    }

    record Box(short radius, short x, short y, short width, short height, int argb) implements DrawCommand {
        @Override
        public void paint(Painter painter) {
            painter.box(x, y, width, height, radius, argb);
        }
    }

    record Text(int argb, short x, short y, Font font, String text) implements DrawCommand {
        @Override
        public void paint(Painter painter) {
            painter.left(x, y + font.points / 2 + 1, font, argb, text);
        }
    }

    /**
     * Returns the commands of the last layout. LWJGL binds only the commands' header, so the fields after it are read
     * in the order of the nk_command_* structs in nuklear.h, which DrawCommandTest checks. The {@link Theme} has no
     * borders or symbols, so only these four kinds occur.
     */
    static List<DrawCommand> read(NkContext context, Theme theme) {
        int longestFieldsBytes = 32;
        List<DrawCommand> commands = new ArrayList<>();
        for (NkCommand command = nk__begin(context); command != null; command = nk__next(context, command)) {
            long start = command.address() + NkCommand.SIZEOF;
            ByteBuffer in = memByteBuffer(start, longestFieldsBytes);
            switch (command.type()) {
                case NK_COMMAND_SCISSOR ->
                    commands.add(new Clip(in.getShort(), in.getShort(), in.getShort(), in.getShort()));
                case NK_COMMAND_RECT_FILLED -> commands.add(box(in.getShort(), in));
                case NK_COMMAND_CIRCLE_FILLED -> commands.add(box(Short.MAX_VALUE, in));
                case NK_COMMAND_TEXT -> {
                    Font font = theme.fontAt(in.getLong());
                    String text = memUTF8(start + longestFieldsBytes, in.getInt(longestFieldsBytes - Integer.BYTES));
                    in.position(in.position() + Integer.BYTES); // That skipped the background colour.
                    commands.add(new Text(argb(in), in.getShort(), in.getShort(), font, text));
                }
                default -> {}
            }
        }
        return commands;
    }

    private static Box box(short radius, ByteBuffer in) {
        return new Box(radius, in.getShort(), in.getShort(), in.getShort(), in.getShort(), argb(in));
    }

    private static int argb(ByteBuffer rgba) {
        return (rgba.get() & 0xff) << 16 | (rgba.get() & 0xff) << 8 | (rgba.get() & 0xff) | rgba.get() << 24;
    }
}
