/** The dialogs for opening, saving, recording and recovering. Start at FileActions. */
@NullMarked
package flywood.app.window.files;

import org.jspecify.annotations.NullMarked;
