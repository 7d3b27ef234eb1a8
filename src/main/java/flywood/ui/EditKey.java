package flywood.ui;

import org.lwjgl.nuklear.Nuklear;

/** The editing keys of a text field, as opposed to those that type characters. */
public enum EditKey {
    LEFT(Nuklear.NK_KEY_LEFT),
    RIGHT(Nuklear.NK_KEY_RIGHT),
    HOME(Nuklear.NK_KEY_TEXT_START),
    END(Nuklear.NK_KEY_TEXT_END),
    BACKSPACE(Nuklear.NK_KEY_BACKSPACE),
    DELETE(Nuklear.NK_KEY_DEL),
    SELECT_ALL(Nuklear.NK_KEY_TEXT_SELECT_ALL);

    final int code;

    EditKey(int code) {
        this.code = code;
    }
}
