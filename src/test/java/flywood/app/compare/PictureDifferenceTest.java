package flywood.app.compare;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.internal.world.Image;
import java.nio.ByteBuffer;
import java.util.function.IntBinaryOperator;
import org.junit.jupiter.api.Test;

class PictureDifferenceTest {
    private static Image picture(int side, IntBinaryOperator rgbAt) {
        ByteBuffer rgba = ByteBuffer.allocate(4 * side * side);
        for (int i = 0; i < side * side; i++) {
            rgba.putInt(rgbAt.applyAsInt(i % side, i / side) << 8 | 0xff);
        }
        return new Image(side, side, rgba.array());
    }

    @Test
    void flatColoursDifferByTheirDistanceInCielab() {
        // Pure red is L 53.24, a 80.09, b 67.20.
        PictureDifference difference = PictureDifference.of(picture(32, (x, y) -> 0xff0000), picture(32, (x, y) -> 0));
        assertEquals(117.33, difference.mean(), 0.02);
        assertEquals(117.33, difference.worst(), 0.02);
    }

    @Test
    void theBlurIsTheSameBothWaysAndKeepsTheEdgesLight() {
        Image black = picture(32, (x, y) -> 0);
        PictureDifference upright = PictureDifference.of(picture(32, (x, y) -> x == 0 ? 0xffffff : 0), black);
        PictureDifference level = PictureDifference.of(picture(32, (x, y) -> y == 31 ? 0xffffff : 0), black);
        assertEquals(upright.mean(), level.mean(), 1e-3);
        assertEquals(
                100,
                PictureDifference.of(picture(3, (x, y) -> 0xffffff), picture(3, (x, y) -> 0))
                        .mean(),
                0.01);
    }

    @Test
    void aLargerReferenceIsAveragedInLinearLight() {
        Image checks = picture(64, (x, y) -> (x + y) % 2 * 0xffffff);
        assertEquals(
                0, PictureDifference.of(picture(32, (x, y) -> 0xbcbcbc), checks).mean(), 0.25);
        assertThrows(IllegalArgumentException.class, () -> PictureDifference.of(picture(48, (x, y) -> 0), checks));
    }

    @Test
    void aSmallHoleShowsInTheWorstTileAndNotInTheMean() {
        Image holed = picture(256, (x, y) -> x / 8 == 5 && y / 8 == 5 ? 0 : 0x80c080);
        PictureDifference difference = PictureDifference.of(holed, picture(256, (x, y) -> 0x80c080));
        assertTrue(difference.mean() < 0.1 && difference.worst() < 2 && difference.max() > 8, difference.toString());
    }

    @Test
    void contrastTellsSmearedFromNoisy() {
        Image sharp = picture(64, (x, y) -> x / 4 % 2 * 0xffffff);
        Image faint = picture(64, (x, y) -> 0xb0b0b0 + x / 4 % 2 * 0x181818);
        assertEquals(new PictureDifference(0, 0, 0, 1), PictureDifference.of(sharp, sharp));
        assertTrue(PictureDifference.of(faint, sharp).contrast() < 0.5);
        assertTrue(PictureDifference.of(sharp, faint).contrast() > 2);
    }
}
