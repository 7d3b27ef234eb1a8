/** Commands as text with times: compiling it, playing it and recording it. Start at Script. */
@NullMarked
package flywood.play.script;

import org.jspecify.annotations.NullMarked;
