package flywood.world;

/**
 * How the user's own coordinates, which may be feet or degrees, relate to a world's map metres. Each axis is only
 * shifted and scaled, so a raster needs no warping and both directions are exact.
 *
 * @param name for people, such as "EPSG:26910"; empty where it is not known
 * @param definition the projection as PROJ parameters; empty where it is not known
 * @param originX the own x at map x 0
 * @param originY the own y at map y 0
 */
public record CoordinateSystem(
        String name,
        String definition,
        double originX,
        double originY,
        double metersPerX,
        double metersPerY,
        double metersPerZ) {
    /** Metres, somewhere. */
    public static final CoordinateSystem UNKNOWN = new CoordinateSystem("", "", 0, 0, 1, 1, 1);

    public CoordinateSystem {
        if (!(Math.min(metersPerX, Math.min(metersPerY, metersPerZ)) > 0
                && Double.isFinite(originX + originY + metersPerX + metersPerY + metersPerZ))) {
            throw new IllegalArgumentException("a coordinate system needs a finite origin and units above 0");
        }
    }

    /** From the file's own x to the map's metres east. */
    public double mapX(double ownX) {
        return (ownX - originX) * metersPerX;
    }

    /** From the file's own y to the map's metres north. */
    public double mapY(double ownY) {
        return (ownY - originY) * metersPerY;
    }

    /** The reverse of {@link #mapX}. */
    public double ownX(double mapX) {
        return originX + mapX / metersPerX;
    }

    /** The reverse of {@link #mapY}. */
    public double ownY(double mapY) {
        return originY + mapY / metersPerY;
    }

    /** Takes a camera that was placed in the file's own units to the map. */
    public Camera toMap(Camera own) {
        return moved(own, mapX(own.x()), mapY(own.y()), own.z() * metersPerZ);
    }

    /** The reverse of {@link #toMap}. */
    public Camera toOwn(Camera map) {
        return moved(map, ownX(map.x()), ownY(map.y()), map.z() / metersPerZ);
    }

    /** For heights in another unit, such as 0.3048 for feet. It moves no ground. */
    public CoordinateSystem withMetersPerZ(double meters) {
        return new CoordinateSystem(name, definition, originX, originY, metersPerX, metersPerY, meters);
    }

    /** How many decimals an own x or y needs to hold a millimetre. */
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
