package flywood.app.window;

import flywood.app.window.errands.Errands;
import flywood.app.window.keys.BindingsFile;
import flywood.app.window.keys.KeysMenu;
import flywood.play.Game;
import flywood.play.command.Command;
import flywood.play.command.Command.Scope;
import flywood.play.command.Input;
import flywood.play.command.Tool;
import flywood.render.DrawSettings.Look;
import flywood.ui.Figures;
import flywood.ui.Hand;
import flywood.ui.Overlay;
import flywood.world.Weather.Season;
import java.util.Objects;

/** Executes the window's own commands, and passes the rest to the game that is shown. */
final class Dispatch {
    private final Window window;
    private final Overlay overlay;
    private final Hand hand;
    private final BindingsFile keys;
    private final Stages stages;
    private final Switches switches;
    private final Notices notices;
    private final Errands errands;
    private final Screenshots screenshots;
    private final Menus menus;
    private boolean hasQuit;

    Dispatch(
            Window window,
            Overlay overlay,
            BindingsFile keys,
            Stages stages,
            Switches switches,
            Notices notices,
            Errands errands,
            Screenshots screenshots) {
        this.window = window;
        this.overlay = overlay;
        this.keys = keys;
        this.stages = stages;
        this.switches = switches;
        this.notices = notices;
        this.errands = errands;
        this.screenshots = screenshots;
        hand = overlay.hand();
        menus = new Menus(overlay.dialogs(), keys, this::obey);
    }

    boolean hasQuit() {
        return hasQuit;
    }

    void obey(Input input) {
        Command command = input.command();
        Game game = stages.shown().game();
        switch (command) {
            case TOGGLE_DRAW -> {
                switches.toggleDraw();
                // The panel of timings takes the place of the tools.
                hand.setOpen(false);
            }
            case TOGGLE_CULL, TOGGLE_DETAIL, TOGGLE_LOOK, FREEZE_CULLING, COLOR_BY_LEVEL, ADAPT_RESOLUTION -> {
                if (isOutsideLesson("draws every tree whole")) {
                    notices.tell(switches.flip(command, game.camera(1)));
                }
            }
            case TOGGLE_LESSON -> {
                stages.toggleLesson();
                hand.setOpen(false);
            }
            case CHANGE_TREES -> resizeLesson(stages.wantedLesson().withTreesStepped(input.number(0) > 0));
            case CHANGE_MESH -> resizeLesson(stages.wantedLesson().withMeshStepped(input.number(0) > 0));
            case TOGGLE_HELP -> {
                if (!overlay.closeHelp()) {
                    overlay.showHelp(keys.bindings().help());
                }
            }
            case TOGGLE_OVERLAY -> overlay.togglePanels();
            case TOGGLE_FULLSCREEN -> window.toggleFullscreen();
            case TOGGLE_VSYNC -> {
                window.setVsync(!window.vsync());
                notices.tell("Vsync " + Figures.onOff(window.vsync()));
            }
            case CAPTURE_MOUSE -> window.holdMouse(true);
            case FREE_MOUSE -> window.holdMouse(false);
            case ESCAPE -> escape(game);
            case SCREENSHOT -> screenshots.want();
            case MENU -> {
                if (!overlay.dialogs().pop()) {
                    menus.showMain(game);
                }
            }
            case REBIND -> new KeysMenu(overlay.dialogs(), keys).show();
            case OPEN -> errands.askToOpen();
            case QUIT -> {
                overlay.dialogs().clear();
                errands.whenSafe(() -> hasQuit = true);
            }
            default -> {
                if (command.scope() == Scope.ACTOR) {
                    game.execute(input);
                    return;
                } else if (command.scope() == Scope.WEATHER) {
                    changeWeather(game, input);
                } else if (isOutsideLesson("cannot be changed or saved")) {
                    obeyInForest(game, input);
                }
            }
        }
        overlay.desk().refresh();
    }

    private void obeyInForest(Game game, Input input) {
        switch (input.command()) {
            case SAVE -> errands.save(() -> {});
            case SAVE_AS -> errands.saveAs(() -> {});
            case EXPORT -> errands.export();
            case RECORD -> errands.toggleRecording();
            case PLAY_SCRIPT -> errands.askToPlay();
            case NOTES -> menus.showNotes(Objects.requireNonNull(stages.document()));
            case DISMISS_WARNINGS -> notices.dismissWarnings();
            case COLUMNS -> errands.reviewLists();
            case VIEWPOINTS -> menus.showViewpoints(game);
            case TOGGLE_TOOLS -> {
                hand.setOpen(!hand.isOpen());
                window.holdMouse(false);
            }
            case AIM -> {
                hand.setAim(input.choice(0, Hand.Aim.class));
                window.holdMouse(false);
                if (hand.aim() == Hand.Aim.POLYGON && game.tools().currentTool() == Tool.POINT) {
                    game.execute(Input.of(Command.TOOL, Tool.FELL));
                }
            }
            case TOOL -> {
                hand.take(input.choice(0, Tool.class));
                window.holdMouse(false);
                game.execute(input);
            }
            case MOVE_TREE -> {
                hand.setAim(Hand.Aim.TOOL);
                game.execute(input);
            }
            case FILL, DELETE_TREE -> {
                // When the tools are closed, nothing shows what these commands would act on.
                if (hand.isOpen()) {
                    game.execute(input);
                }
            }
            default -> game.execute(input);
        }
    }

    /** Cancels one thing at a time, starting with the most recent. */
    private void escape(Game game) {
        boolean closedSomething = overlay.dialogs().pop() || overlay.closeHelp() || window.holdsMouse();
        window.holdMouse(false);
        if (closedSomething) {
            return;
        }
        if (hand.aim() == Hand.Aim.MOVE) {
            hand.setAim(Hand.Aim.TOOL);
        } else if (game.tools().picked().isPresent() || !game.tools().corners().isEmpty()) {
            game.execute(Input.of(Command.DESELECT));
        } else {
            hand.setOpen(false);
        }
    }

    /**
     * Returns whether the window is outside the lesson. If it is in the lesson, this tells the user why the command
     * does not work there.
     */
    private boolean isOutsideLesson(String because) {
        boolean inLesson = stages.wantsLesson() || stages.shown().isLesson();
        if (inLesson) {
            notices.tell("The lesson " + because + "; " + lessonKey() + " leaves it");
        }
        return !inLesson;
    }

    private void resizeLesson(Lesson lesson) {
        if (stages.wantsLesson()) {
            stages.want(lesson);
        } else {
            notices.tell("That key is for the lesson; " + lessonKey() + " enters it");
        }
    }

    private String lessonKey() {
        return keys.bindings().keyOf(Command.TOGGLE_LESSON);
    }

    private void changeWeather(Game game, Input input) {
        if (switches.settings(stages.shown().isLesson()).look() == Look.PLAIN) {
            notices.tell("The plain look has no weather");
            return;
        }
        Season before = game.weather().season();
        game.execute(input);
        if (game.weather().season() != before) {
            notices.tell("Changing to " + Figures.word(game.weather().season()));
        }
    }
}
