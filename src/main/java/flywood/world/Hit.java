package flywood.world;

import java.util.Optional;

/**
 * The point at which a {@link Ray} hit something.
 *
 * @param tree the tree that was hit, or empty if the ray hit the ground
 */
public record Hit(double x, double y, double z, double distanceMeters, Optional<Tree> tree) {}
