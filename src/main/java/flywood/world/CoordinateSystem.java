package flywood.world;

/**
 * Where on Earth a world's map coordinates are.
 *
 * @param name for people, such as "EPSG:26910"; empty where it is not known
 */
public record CoordinateSystem(String name) {
    public static final CoordinateSystem UNKNOWN = new CoordinateSystem("");
}
