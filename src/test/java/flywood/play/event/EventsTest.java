package flywood.play.event;

import static flywood.play.Games.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import flywood.play.Game;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventsTest {
    private final Events events = new Events();
    private final List<String> heard = new ArrayList<>();

    @Test
    void anObserverMayRemoveItselfOrAnotherWhileItIsTold() {
        Events.Observer third = event -> heard.add("third");
        events.addObserver(new Events.Observer() {
            @Override
            public void onEvent(Event event) {
                heard.add("first");
                events.removeObserver(this);
                events.removeObserver(third);
            }
        });
        events.addObserver(event -> heard.add("second"));
        events.addObserver(third);
        events.post(new Event.ScriptEnded());
        events.post(new Event.ScriptEnded());
        assertEquals(List.of(), heard);
        events.deliver();
        assertEquals(List.of("first", "second", "second"), heard);
    }

    @Test
    void anObserverThatAnswersEveryEventDoesNotHoldUpTheTick() {
        events.addObserver(events::post);
        events.addObserver(new Toasts(heard::add));
        events.post(new Event.Saved("100% oak.forest"));
        events.deliver();
        assertEquals(List.of("Saved 100% oak.forest"), heard);
    }

    @Test
    void fellingIsToastedAndEarnsItsAchievementOnce() {
        Game game = on(meadow(), "tool fell", "brush-radius 40");
        for (int i = 0; i < 180; i++) {
            plant(game.world(), 80 * (i % 3 - 1), i / 10.0, 20, 0.3f);
        }
        Achievements.observe(game.events());
        game.events().addObserver(new Toasts(heard::add));
        for (int x = -80; x <= 80; x += 80) {
            execute(game, "stroke " + x + " 0", "end-stroke");
            run(game, 0.1);
        }
        String felled = "Felled 60 trees";
        assertEquals(List.of(felled, felled, "Woodcutter: fell 100 trees", felled), heard);
    }
}
