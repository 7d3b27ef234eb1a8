package flywood.internal.io.terrain;

import flywood.io.Crs;
import java.util.OptionalDouble;

/** What a file states about its coordinates: the system of x and y, and the unit of its heights. */
record SpatialReference(Crs crs, OptionalDouble metersPerZ) {
    static final SpatialReference NONE = new SpatialReference(Crs.UNKNOWN, OptionalDouble.empty());
    static final SpatialReference HEIGHTS_IN_METERS = new SpatialReference(Crs.UNKNOWN, OptionalDouble.of(1));

    /** Returns this reference, with anything that it lacks taken from {@code other}. */
    SpatialReference or(SpatialReference other) {
        return new SpatialReference(
                crs.equals(Crs.UNKNOWN) ? other.crs : crs, metersPerZ.isPresent() ? metersPerZ : other.metersPerZ);
    }
}
