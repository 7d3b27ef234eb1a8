/** What gives way to keep the window responsive, and the timing of the two draw modes. Start at Pacing. */
@NullMarked
package flywood.app.window.pacing;

import org.jspecify.annotations.NullMarked;
