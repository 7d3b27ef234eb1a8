/** What editing shares with the application. */
@NullMarked
package flywood.internal.edit;

import org.jspecify.annotations.NullMarked;
