package flywood.play.actor;

import static java.util.Objects.requireNonNull;

import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.play.command.Loop;
import flywood.play.event.Event;
import flywood.play.event.Events;
import flywood.play.event.Mode;
import flywood.world.Camera;
import flywood.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector2d;
import org.joml.Vector2dc;

/**
 * Someone in the world, made of three Components that share a {@link Body}: a {@link Driver}, a {@link Movement} and an
 * {@link Appearance}. Each has an Update Method, which runs once a tick.
 */
public final class Actor {
    public static final double EYE_METERS = 1.7;

    private static final double SPEED_PER_NOTCH = 1.25;

    private final Body body;
    private final Camera home;
    private final Appearance appearance;
    private final Consumer<Input> controls = this::apply;
    private Driver driver = Driver.PLAYER;
    private Movement movement;
    private Mode reportedMode = Mode.FLYING;

    public Actor(World world, Camera home, Events events) {
        this.home = home;
        body = new Body(world, events);
        body.place(home);
        movement = new Flying(body);
        appearance = new Appearance(body, home.fovDegrees());
    }

    /** Executes a movement command. Pressing a movement key takes control back from an autopilot or a glide. */
    public void execute(Input input) {
        if (input.command().kind() == Command.Kind.HELD && input.number(0) > 0 && input.command() != Command.SPRINT) {
            takeOver();
        }
        apply(input);
    }

    private void apply(Input input) {
        switch (input.command()) {
            case TURN -> body.turn(input.number(0), 0);
            case TILT -> body.turn(0, input.number(0));
            case SPEED -> body.flyingMetersPerSecond = input.number(0);
            case CHANGE_SPEED -> changeSpeed(input.number(0));
            case FOV -> appearance.fovDegrees.to(input.number(0), input.number(1));
            case CAMERA -> cutTo(input.view(home.fovDegrees()));
            case GO_HOME -> cutTo(home);
            case GO_VIEW -> goTo(requireNonNull(body.world.viewpoints().get(input.word(0))));
            case STAND -> stand(input);
            case GLIDE -> glide(input);
            case FLY -> change(new Flying(body));
            case WALK -> change(onFoot());
            case TOGGLE_WALK -> change(mode() == Mode.FLYING ? onFoot() : new Flying(body));
            case AUTOPILOT -> tour(input.isOn());
            case TOGGLE_AUTOPILOT -> tour(!isOnAutopilot());
            case WALK_TO -> walkTo(input.number(0), input.number(1));
            default -> body.held.execute(input);
        }
    }

    public void update() {
        if (!driver.update(controls)) {
            takeOver();
        }
        // The eye changes height one tick after the state does, so the appearance is given the mode from before the
        // update.
        Mode moved = movement.mode();
        movement = movement.update();
        appearance.update(moved);
        body.held.endTick();
        if (mode() != reportedMode) {
            reportedMode = mode();
            body.events.post(new Event.MovementChanged(reportedMode));
        }
    }

    private void changeSpeed(double notches) {
        double speed = body.flyingMetersPerSecond * StrictMath.pow(SPEED_PER_NOTCH, notches);
        body.flyingMetersPerSecond = Command.SPEED.nearestAllowed(speed);
    }

    private void takeOver() {
        if (isOnAutopilot()) {
            driver = Driver.PLAYER;
            body.held.clear();
        }
        if (isGliding()) {
            movement = new Flying(body);
        }
    }

    private void change(Movement next) {
        takeOver();
        movement = next;
    }

    private Movement onFoot() {
        return movement instanceof Grounded ? movement : new Walking(body);
    }

    private void goTo(Camera viewpoint) {
        appearance.fovDegrees.to(viewpoint.fovDegrees(), 0);
        cutTo(viewpoint);
    }

    private void cutTo(Camera view) {
        change(new Flying(body));
        body.place(view);
        appearance.cut();
    }

    private void stand(Input input) {
        double z = body.world.heightmap().heightAt(input.number(0), input.number(1)) + EYE_METERS;
        cutTo(new Camera(input.number(0), input.number(1), z, input.number(2), input.number(3), home.fovDegrees()));
        change(onFoot());
    }

    private void glide(Input input) {
        Gliding gliding = movement instanceof Gliding underWay ? underWay : new Gliding(body);
        gliding.extend(input.view(home.fovDegrees()), input.number(5));
        change(gliding);
    }

    private void tour(boolean on) {
        takeOver();
        if (on) {
            movement = new Flying(body);
            driver = new TourPilot(body);
        }
    }

    private void walkTo(double x, double y) {
        if (!body.world.contains(x, y) || !body.world.contains(body.position.x, body.position.y)) {
            body.events.post(new Event.Refused("A walk must start and end on the land"));
            return;
        }
        change(onFoot());
        driver = new RoutePilot(body, new Vector2d(x, y));
    }

    /** Returns the inputs that would put a new actor at this one's position, doing the same thing. */
    public List<Input> toInputs() {
        Camera view = view();
        List<Input> inputs = new ArrayList<>(List.of(
                Input.of(Command.CAMERA, view.x(), view.y(), view.z(), view.headingDegrees(), view.pitchDegrees()),
                Input.of(Command.FOV, view.fovDegrees()),
                Input.of(Command.SPEED, metersPerSecond())));
        if (driver instanceof RoutePilot pilot) {
            inputs.add(Input.of(Command.WALK_TO, pilot.goal().x, pilot.goal().y));
        } else if (driver instanceof TourPilot) {
            inputs.add(Input.of(Command.AUTOPILOT, "on"));
        } else if (mode() != Mode.FLYING) {
            inputs.add(Input.of(Command.WALK));
        }
        inputs.addAll(held());
        return inputs;
    }

    /** Returns the commands that are held down, except those that an autopilot holds. */
    public List<Input> held() {
        return body.held.held().stream()
                .filter(held -> !isOnAutopilot() || held.command() == Command.SPRINT)
                .toList();
    }

    /** Returns the body's view, without the bobbing that its appearance adds. */
    public Camera view() {
        return body.view(appearance.fovDegrees.value());
    }

    /** Releases every held command. */
    public void releaseAll() {
        body.held.clear();
    }

    /** Returns the view between the last two ticks; see {@link Loop#blend()}. */
    public Camera camera(double blend) {
        return appearance.camera(blend);
    }

    Mode mode() {
        return movement.mode();
    }

    public boolean isGliding() {
        return movement instanceof Gliding;
    }

    public boolean isOnAutopilot() {
        return driver instanceof Autopilot;
    }

    /** Returns the corners that remain on the autopilot's walking route. The list is empty unless it is walking. */
    public List<Vector2dc> route() {
        return driver instanceof RoutePilot pilot ? List.copyOf(pilot.route()) : List.of();
    }

    /** Returns the speed of flight. */
    public double metersPerSecond() {
        return body.flyingMetersPerSecond;
    }
}
