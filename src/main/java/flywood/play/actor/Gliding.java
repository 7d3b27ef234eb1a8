package flywood.play.actor;

import flywood.play.command.Loop;
import flywood.world.Camera;

/** Flight along a smooth path, which starts from where the body is. */
final class Gliding extends Flying {
    private final CameraPath path;
    private long ticks;

    Gliding(Body body) {
        super(body);
        path = new CameraPath(body.view(Camera.DEFAULT_FOV_DEGREES));
    }

    void extend(Camera view, double seconds) {
        path.add(view, Math.max(1, Loop.ticksIn(seconds)));
    }

    @Override
    Movement move() {
        body.place(path.at(++ticks));
        clearGround();
        return ticks < path.ticks() ? this : new Flying(body);
    }
}
