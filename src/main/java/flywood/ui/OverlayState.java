package flywood.ui;

import flywood.play.Game;

/**
 * The state that decides which panels are shown.
 *
 * @param hasWeather false where the weather has no effect on the picture
 */
public record OverlayState(Game game, boolean hasWeather, boolean mouseIsFree, Warnings warnings) {}
