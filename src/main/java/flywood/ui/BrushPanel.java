package flywood.ui;

import static flywood.play.command.Command.*;
import static flywood.ui.Figures.brief;
import static java.util.stream.Collectors.joining;

import flywood.play.Tools;
import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.play.command.SpeciesList;
import flywood.ui.Theme.Button;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The settings of a brush. Each widget shows the input that last set it, and issues the next. */
final class BrushPanel {
    private static final double ANY_CM = THIN_DIAMETER.parameters().get(1).max();
    private static final int MAX_WEIGHT = 10;
    private static final double[] SHARES = {.05, .1, .15, .2, .25, .3, .35, .4, .5, .6, .7, .8, .9, 1};

    private static final Scale RADIUS =
            Scale.of("Radius", BrushPanel::meters, .5, 1, 2, 3, 5, 8, 12, 16, 20, 25, 30, 40, 50, 75, 100, 150, 200);
    private static final Scale THINNEST = Scale.of(
            "Min DBH", BrushPanel::centimeters, 0, 5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 60, 70, 80, 100, 125, 150);
    private static final Scale THICKEST = Scale.of(
            "Max DBH",
            BrushPanel::centimeters,
            5,
            10,
            15,
            20,
            25,
            30,
            35,
            40,
            45,
            50,
            60,
            70,
            80,
            100,
            125,
            150,
            ANY_CM);
    private static final Map<Command, Scale> SCALES = Map.of(
            BRUSH_STRENGTH,
            Scale.of("Strength", BrushPanel::percent, SHARES),
            THIN_SHARE,
            Scale.of("Take", BrushPanel::percent, SHARES),
            PLANT_DENSITY,
            Scale.of(
                    "Density",
                    trees -> brief(trees) + " /ha",
                    10,
                    25,
                    50,
                    100,
                    200,
                    300,
                    400,
                    600,
                    800,
                    1000,
                    1500,
                    2000,
                    2500,
                    5000),
            PLANT_SPACING,
            Scale.of("Spacing", BrushPanel::meters, 0, .5, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10, 15, 20),
            PLANT_HEIGHT,
            Scale.of(
                    "Height",
                    tall -> tall == 0 ? "grown" : meters(tall),
                    .5,
                    1,
                    2,
                    3,
                    5,
                    8,
                    12,
                    16,
                    20,
                    25,
                    30,
                    40,
                    0));

    private final Widgets ui;
    private final Dialogs dialogs;
    private final Tools tools;
    private final List<String> species;
    private final Consumer<Input> commands;

    BrushPanel(Widgets ui, Dialogs dialogs, Tools tools, List<String> species, Consumer<Input> commands) {
        this.ui = ui;
        this.dialogs = dialogs;
        this.tools = tools;
        this.species = species;
        this.commands = commands;
    }

    void layOut(boolean withRadius) {
        if (withRadius) {
            RADIUS.layOut(ui, tools.radiusMeters(), meters -> set(BRUSH_RADIUS, meters));
        }
        tools.inHand().settings().forEach(command -> setting(tools.setting(command)));
    }

    private void setting(Input now) {
        Command command = now.command();
        Scale scale = SCALES.get(command);
        if (scale != null) {
            scale.layOut(ui, now.number(0), value -> set(command, value));
            return;
        }
        switch (command) {
            case PLANT_MIX -> plantMix(SpeciesList.parse(now.word(0)));
            case THIN_SPECIES ->
                thinSpecies(now.equals(Input.of(THIN_SPECIES)) ? Map.of() : SpeciesList.parse(now.word(0)));
            case THIN_DIAMETER -> {
                THINNEST.layOut(ui, now.number(0), cm -> set(command, cm, Math.max(cm, now.number(1))));
                THICKEST.layOut(ui, now.number(1), cm -> set(command, Math.min(cm, now.number(0)), cm));
            }
            case STUMPS -> {
                boolean on = now.word(0).equals("on");
                if (ui.checkbox("Leave stumps", on)) {
                    set(command, Figures.onOff(!on));
                }
            }
            default -> {
                ui.buttons(3);
                for (String choice : command.parameters().get(0).choices()) {
                    if (ui.button(choice, Button.chosenIf(choice.equals(now.word(0))))) {
                        set(command, choice);
                    }
                }
            }
        }
    }

    private void plantMix(Map<String, Double> mix) {
        Map<String, Double> next = toggles(mix);
        double total = mix.values().stream().mapToDouble(Double::doubleValue).sum();
        if (mix.size() > 1) {
            mix.forEach((name, weight) -> ui.slider(
                    name,
                    percent(weight / total),
                    (int) Math.min(Math.ceil(weight), MAX_WEIGHT) - 1,
                    MAX_WEIGHT - 1,
                    stop -> next.put(name, stop + 1.0)));
        }
        if (!next.isEmpty() && !next.equals(mix)) {
            set(PLANT_MIX, next.entrySet().stream().map(Object::toString).collect(joining(", ")));
        }
    }

    private void thinSpecies(Map<String, Double> chosen) {
        ui.paragraph(Painter.MUTED, chosen.isEmpty() ? "Of every species, or only:" : "Only of:");
        Map<String, Double> next = toggles(chosen);
        if (!next.equals(chosen)) {
            thinOnly(String.join(", ", next.keySet()));
        }
        if (ui.button("Other…")) {
            List<Dialog.Field> names = List.of(new Dialog.Field("", String.join(", ", chosen.keySet())));
            String text = "As the tree list names them, between commas: PSME, TSHE.";
            dialogs.push(new Dialog.Form("Species to thin", text, names, "Choose", typed -> thinOnly(typed.get(0))));
        }
    }

    private void thinOnly(String names) {
        commands.accept(names.isEmpty() ? Input.of(THIN_SPECIES) : Input.of(THIN_SPECIES, names));
    }

    /** A button for each species. Returns the mix as a click has left it. */
    private Map<String, Double> toggles(Map<String, Double> mix) {
        Map<String, Double> next = new LinkedHashMap<>(mix);
        ui.buttons(4);
        for (String name : Stream.concat(species.stream(), mix.keySet().stream())
                .distinct()
                .toList()) {
            if (ui.button(name, Button.chosenIf(mix.containsKey(name))) && next.remove(name) == null) {
                next.put(name, 1.0);
            }
        }
        return next;
    }

    private void set(Command command, Object... arguments) {
        commands.accept(Input.of(command, arguments));
    }

    private static String meters(double meters) {
        return brief(meters) + " m";
    }

    private static String centimeters(double centimeters) {
        return centimeters == ANY_CM ? "any size" : brief(centimeters) + " cm";
    }

    private static String percent(double share) {
        return Math.round(100 * share) + "%";
    }
}
