/** The facts that would be saved: land, shared models, and trees as packed rows. Holds no GL name. */
@NullMarked
package flywood.world;

import org.jspecify.annotations.NullMarked;
