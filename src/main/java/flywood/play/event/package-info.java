/** What has happened, and those who listen for it. Start at Events. */
@NullMarked
package flywood.play.event;

import org.jspecify.annotations.NullMarked;
