package flywood.world;

/**
 * Converts between the user's own coordinates, which may be in feet or degrees, and a world's map metres. Each axis is
 * only shifted and scaled, so a raster needs no warping and both directions are exact.
 *
 * @param name a name to show, such as "EPSG:26910", or empty if it is not known
 * @param definition the projection as PROJ parameters, or empty if it is not known
 * @param originX the user's x at map x 0
 * @param originY the user's y at map y 0
 */
public record CoordinateSystem(
        String name,
        String definition,
        double originX,
        double originY,
        double metersPerX,
        double metersPerY,
        double metersPerZ) {
    /** Coordinates in metres, with no known place on Earth. */
    public static final CoordinateSystem UNKNOWN = new CoordinateSystem("", "", 0, 0, 1, 1, 1);

    public CoordinateSystem {
        if (!(Math.min(metersPerX, Math.min(metersPerY, metersPerZ)) > 0
                && Double.isFinite(originX + originY + metersPerX + metersPerY + metersPerZ))) {
            throw new IllegalArgumentException("a coordinate system needs a finite origin and units above 0");
        }
    }

    /** Converts the file's own x to map metres east. */
    public double mapX(double ownX) {
        return (ownX - originX) * metersPerX;
    }

    /** Converts the file's own y to map metres north. */
    public double mapY(double ownY) {
        return (ownY - originY) * metersPerY;
    }

    /** Converts map metres east to the file's own x. */
    public double ownX(double mapX) {
        return originX + mapX / metersPerX;
    }

    /** Converts map metres north to the file's own y. */
    public double ownY(double mapY) {
        return originY + mapY / metersPerY;
    }

    /** Converts a camera from the file's own coordinates to map coordinates. */
    public Camera toMap(Camera own) {
        return moved(own, mapX(own.x()), mapY(own.y()), own.z() * metersPerZ);
    }

    /** Converts a camera from map coordinates to the file's own coordinates. */
    public Camera toOwn(Camera map) {
        return moved(map, ownX(map.x()), ownY(map.y()), map.z() / metersPerZ);
    }

    /** Returns a copy whose heights are in another unit, such as 0.3048 for feet. This does not move the ground. */
    public CoordinateSystem withMetersPerZ(double meters) {
        return new CoordinateSystem(name, definition, originX, originY, metersPerX, metersPerY, meters);
    }

    /** Returns how many decimals the file's own x or y needs to be precise to a millimetre. */
    public int decimals() {
        return (int) Math.ceil(Math.log10(1000 * Math.max(metersPerX, metersPerY)));
    }

    private static Camera moved(Camera camera, double x, double y, double z) {
        return new Camera(
                x,
                y,
                z,
                camera.headingDegrees(),
                camera.pitchDegrees(),
                camera.fovDegrees(),
                camera.orthographicMeters());
    }
}
