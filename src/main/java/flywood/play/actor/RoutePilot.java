package flywood.play.actor;

import static flywood.play.command.Loop.TICK_SECONDS;

import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.event.Event;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2d;

/**
 * Walks to a goal. The route over the tiles is planned once, and the path around trunks is planned a few metres at a
 * time.
 */
final class RoutePilot extends Autopilot {
    private static final double STRETCH_METERS = 12;
    private static final double NARROW_MARGIN_METERS = 3;
    private static final double WIDE_MARGIN_METERS = 45;
    /** Coming this close counts as arriving, because the goal may be inside a trunk. */
    private static final double NEAR_METERS = 2;

    private static final double STEP_REACHED_METERS = 0.25;
    private static final int STALL_TICKS = 2 * Loop.TICKS_PER_SECOND;
    private static final int MAX_STALLS = 3;

    private final Vector2d goal;
    private final Vector2d here = new Vector2d();
    /** The point on the route that the current stretch leads to. */
    private final Vector2d aim = new Vector2d();

    private final Deque<Vector2d> route;
    private final Deque<Vector2d> steps = new ArrayDeque<>();
    private double walkedMeters;
    private double nearestMeters = Double.POSITIVE_INFINITY;
    private int ticksWithoutGain;
    private int stalls;

    RoutePilot(Body body, Vector2d goal) {
        super(body);
        this.goal = goal;
        aim.set(here.set(body.position.x, body.position.y));
        route = new ArrayDeque<>(Routes.overTiles(body.world, new Vector2d(here), goal));
    }

    Vector2d goal() {
        return goal;
    }

    /** Returns the corners that remain on the route. */
    List<Vector2d> route() {
        return List.copyOf(route);
    }

    @Override
    public boolean update(Consumer<Input> commands) {
        walkedMeters += here.distance(body.position.x, body.position.y);
        here.set(body.position.x, body.position.y);
        while (!steps.isEmpty() && here.distance(steps.element()) < STEP_REACHED_METERS) {
            steps.remove();
            nearestMeters = Double.POSITIVE_INFINITY;
        }
        if (!steps.isEmpty() && isStalled()) {
            stalls++;
            planSteps();
        }
        if (steps.isEmpty() && !route.isEmpty()) {
            stalls = 0;
            advanceAim();
            planSteps();
        }
        if (steps.isEmpty() || stalls > MAX_STALLS) {
            body.events.post(
                    here.distance(goal) < NEAR_METERS
                            ? new Event.Arrived(walkedMeters)
                            : new Event.Refused("There is no way through the trees to that point"));
            return false;
        }
        steer(steps.element(), commands);
        return true;
    }

    private boolean isStalled() {
        double meters = here.distance(steps.element());
        ticksWithoutGain = meters < nearestMeters - TICK_SECONDS ? 0 : ticksWithoutGain + 1;
        nearestMeters = ticksWithoutGain == 0 ? meters : nearestMeters;
        return ticksWithoutGain > STALL_TICKS;
    }

    private void advanceAim() {
        double left = STRETCH_METERS;
        while (!route.isEmpty() && aim.distance(route.element()) <= left) {
            left -= aim.distance(route.element());
            aim.set(route.remove());
        }
        if (!route.isEmpty()) {
            aim.lerp(route.element(), left / aim.distance(route.element()));
        }
    }

    private void planSteps() {
        List<Vector2d> path = Routes.aroundTrunks(body.world, here, new Vector2d(aim), NARROW_MARGIN_METERS);
        if (fallsShort(path)) {
            path = Routes.aroundTrunks(body.world, here, new Vector2d(aim), WIDE_MARGIN_METERS);
        }
        // An aim point inside a thicket is skipped. But if trunks keep the walker this far from it, the walk ends.
        if (path.get(path.size() - 1).distance(aim) > WIDE_MARGIN_METERS) {
            route.clear();
        }
        steps.clear();
        steps.addAll(path);
        nearestMeters = Double.POSITIVE_INFINITY;
    }

    private boolean fallsShort(List<Vector2d> path) {
        return path.get(path.size() - 1).distance(aim) > NEAR_METERS;
    }

    /** Moves towards the next step, while turning the view gently along the route. */
    private void steer(Vector2d step, Consumer<Input> commands) {
        double course = Body.headingOf(step.x - here.x, step.y - here.y) - body.headingDegrees;
        hold(Command.FORWARD, Command.BACK, Body.cos(course), commands);
        hold(Command.RIGHT, Command.LEFT, Body.sin(course), commands);
        Vector2d ahead = here.distance(aim) > NEAR_METERS ? aim : route.peek();
        face(
                ahead == null ? body.headingDegrees : Body.headingOf(ahead.x - here.x, ahead.y - here.y),
                0,
                0.8,
                commands);
    }
}
