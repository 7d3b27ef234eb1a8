/**
 * The game state that advances tick by tick, with its tools and weather. It uses no OpenGL, GLFW or clock. Start at
 * Game.
 */
@NullMarked
package flywood.play;

import org.jspecify.annotations.NullMarked;
