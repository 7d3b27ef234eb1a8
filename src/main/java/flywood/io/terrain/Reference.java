package flywood.io.terrain;

import flywood.io.Crs;
import java.util.OptionalDouble;

/** What a file states of its coordinates: the system of x and y, and the unit of its heights. */
record Reference(Crs crs, OptionalDouble metersPerZ) {
    static final Reference NONE = new Reference(Crs.UNKNOWN, OptionalDouble.empty());
    static final Reference HEIGHTS_IN_METERS = new Reference(Crs.UNKNOWN, OptionalDouble.of(1));

    /** Takes from {@code other} whatever this leaves unsaid. */
    Reference or(Reference other) {
        return new Reference(
                crs.equals(Crs.UNKNOWN) ? other.crs : crs, metersPerZ.isPresent() ? metersPerZ : other.metersPerZ);
    }
}
