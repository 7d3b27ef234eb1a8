/** Turns tree lists into a world's trees: a model for each row, estimated sizes, and the stand's figures. */
@NullMarked
package flywood.internal.inventory;

import org.jspecify.annotations.NullMarked;
