/** Compiles, plays and records scripts, which are commands with times. Start at Script. */
@NullMarked
package flywood.play.script;

import org.jspecify.annotations.NullMarked;
