package flywood.grow;

import flywood.world.*;

/** Chooses the first view of a world. */
public final class Viewpoint {
    private Viewpoint() {}

    public static Camera of(World world) {
        Heightmap land = world.heightmap();
        double x = (land.west() + land.east()) / 2;
        double y = 0.6 * land.south() + 0.4 * land.north();
        return new Camera(x, y, land.heightAt(x, y) + 70, 0, -10, Camera.DEFAULT_FOV_DEGREES);
    }
}
