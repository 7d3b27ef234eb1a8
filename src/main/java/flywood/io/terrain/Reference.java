package flywood.io.terrain;

import flywood.io.Crs;
import java.util.OptionalDouble;

/** What a file states about its coordinates: the system of x and y, and the unit of its heights. */
record Reference(Crs crs, OptionalDouble metersPerZ) {
    static final Reference NONE = new Reference(Crs.UNKNOWN, OptionalDouble.empty());
    static final Reference HEIGHTS_IN_METERS = new Reference(Crs.UNKNOWN, OptionalDouble.of(1));

    /** Returns this reference, with anything that it lacks taken from {@code other}. */
    Reference or(Reference other) {
        return new Reference(
                crs.equals(Crs.UNKNOWN) ? other.crs : crs, metersPerZ.isPresent() ? metersPerZ : other.metersPerZ);
    }
}
