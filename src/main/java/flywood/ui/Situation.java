package flywood.ui;

import flywood.play.Game;

/**
 * What decides which panels are up.
 *
 * @param hasWeather false where the weather has no effect on the picture
 */
public record Situation(Game game, boolean hasWeather, boolean mouseIsFree, Warnings warnings) {}
