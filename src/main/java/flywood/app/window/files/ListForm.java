package flywood.app.window.files;

import flywood.internal.io.trees.CodeSet;
import flywood.io.Crs;
import flywood.io.ReadOptions;
import flywood.io.UnclearListException.Question;
import flywood.ui.Dialog;
import flywood.ui.Dialog.Choice;
import flywood.ui.Dialog.InvalidInputException;
import flywood.ui.Dialogs;
import flywood.ui.Formats;
import flywood.ui.TableDialog;
import flywood.ui.TableDialog.Origin;
import flywood.ui.TableDialog.Picker;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds the dialog for a question about a tree list, and the menus that its pickers open. */
final class ListForm {
    private static final String AUTOMATIC = "Automatic";
    private static final int MAX_SAMPLE_CHARS = 120;

    /** The usual encodings, each with the languages that it is for. Any other can be typed. */
    private static final List<List<String>> ENCODINGS = List.of(
            List.of("UTF-8", "any language"),
            List.of("windows-1252", "Western European"),
            List.of("windows-1250", "Central European"),
            List.of("windows-1257", "Baltic"),
            List.of("windows-1251", "Cyrillic"),
            List.of("windows-1253", "Greek"),
            List.of("windows-1254", "Turkish"),
            List.of("IBM850", "DOS"),
            List.of("UTF-16", "Excel's Unicode text"));

    private final Dialogs dialogs;
    private final Question question;
    private final ReadOptions before;
    private final ColumnChoices choices;
    private final Consumer<Charset> reread;
    /**
     * The order in which the columns are shown. If not all fit, those that the question is about come first, followed
     * by those in use.
     */
    private final List<Integer> order;

    private ReadOptions settings;

    /**
     * Creates the form.
     *
     * @param before the options that the list was read with
     * @param reread shows the list in another encoding, which may change its headings
     */
    ListForm(Dialogs dialogs, Question question, ReadOptions before, Consumer<Charset> reread) {
        this.dialogs = dialogs;
        this.question = question;
        this.before = before;
        this.reread = reread;
        choices = new ColumnChoices(question, before);
        settings = question.suggested();
        int count = question.headings().size();
        order = IntStream.range(0, count)
                .boxed()
                .sorted(Comparator.comparing(column -> count > TableDialog.COLUMNS_SHOWN ? rank(column) : 0))
                .toList();
    }

    private int rank(int column) {
        if (choices.isLikelyQuantity(column) || choices.isLikelyUnit(column)) {
            return 0;
        }
        return choices.quantity(column).isEmpty() ? 2 : 1;
    }

    /**
     * Returns the dialog.
     *
     * @param others the buttons between Open and Cancel
     */
    TableDialog dialog(Consumer<ReadOptions> open, List<Choice> others) {
        List<Choice> buttons = new ArrayList<>();
        buttons.add(new Choice("Open", () -> open.accept(choices.addTo(settings))));
        buttons.addAll(others);
        buttons.add(Prompts.CANCEL);
        return new TableDialog(
                "How should " + question.file().getFileName() + " be read?",
                question.problem().isEmpty() ? "" : Formats.capital(question.problem()) + ".",
                () -> order.stream().map(this::column).toList(),
                this::settings,
                buttons);
    }

    private TableDialog.Column column(int index) {
        String quantity = choices.quantity(index);
        String unit = choices.unit(index);
        Picker contents = new Picker(
                "",
                Quantities.label(quantity).name(),
                origin(choices.isLikelyQuantity(index), !quantity.isEmpty()),
                () -> pickQuantity(index));
        Picker units = new Picker(
                "",
                unit.isEmpty() ? "automatic" : Quantities.unitName(unit),
                origin(choices.isLikelyUnit(index), !unit.isEmpty()),
                () -> pickUnit(index));
        return new TableDialog.Column(
                question.headings().get(index),
                cells(index),
                contents,
                Quantities.units(quantity).isEmpty() ? null : units);
    }

    private static Origin origin(boolean likely, boolean set) {
        return likely ? Origin.LIKELY : set ? Origin.SET : Origin.UNSET;
    }

    private List<String> cells(int column) {
        return question.rows().stream().map(row -> row.get(column)).toList();
    }

    /** Returns a column's heading and first cells. A menu hides the table, so it shows these instead. */
    private String sample(int column) {
        return cut(question.headings().get(column)) + "\n"
                + cut(cells(column).stream().filter(cell -> !cell.isBlank()).collect(Collectors.joining("  ·  ")));
    }

    private static String cut(String text) {
        String line = text.replaceAll("\\R", " ");
        return line.codePointCount(0, line.length()) > MAX_SAMPLE_CHARS
                ? line.substring(0, line.offsetByCodePoints(0, MAX_SAMPLE_CHARS)) + "…"
                : line;
    }

    private void pickQuantity(int column) {
        List<String> quantities = new ArrayList<>(List.of(""));
        quantities.addAll(Quantities.ALL);
        menu("What does it hold?", sample(column), quantities, choices.quantity(column), quantity -> {
            Quantities.Label label = Quantities.label(quantity);
            return pick(label.name(), label.meaning(), () -> choices.setQuantity(column, quantity));
        });
    }

    private void pickUnit(int column) {
        List<String> units = new ArrayList<>(List.of(""));
        units.addAll(Quantities.units(choices.quantity(column)));
        menu(
                "In which unit?",
                sample(column),
                units,
                choices.unit(column),
                unit -> pick(
                        unit.isEmpty() ? AUTOMATIC : Formats.capital(Quantities.unitName(unit)),
                        unit.isEmpty() ? "as the list says" : unit,
                        () -> choices.setUnit(column, unit)));
    }

    private <T> void menu(String title, String text, List<T> values, T present, Function<T, Choice> choice) {
        dialogs.push(new Dialog.Menu(title, text, values.stream().map(choice).toList()));
        dialogs.select(Math.max(0, values.indexOf(present)));
    }

    /** Returns a menu line that makes a change and goes back to the table. */
    private Choice pick(String label, String detail, Runnable change) {
        return new Choice(label, detail, () -> {
            change.run();
            dialogs.pop();
        });
    }

    private List<Picker> settings() {
        Optional<Charset> encoding = settings.encoding();
        Picker text = new Picker(
                "Encoding",
                encoding.map(Charset::name).orElse(AUTOMATIC),
                origin(false, encoding.isPresent()),
                this::pickEncoding);
        if (question.headings().isEmpty()) {
            return List.of(text);
        }
        Crs crs = settings.crs();
        return List.of(
                new Picker(
                        "Coordinate system",
                        crs.isKnown() ? crs.name() : AUTOMATIC,
                        origin(false, crs.isKnown()),
                        this::askCrs),
                codes("Species codes", CodeSet.FOR_SPECIES),
                codes("Status codes", CodeSet.FOR_STATUSES),
                text);
    }

    private void askCrs() {
        String text = "The system that the list's positions are in, such as EPSG:26910, or WGS84 for longitudes and"
                + " latitudes. Leave it empty to go by the file and the terrain.";
        ask("Coordinate system", text, settings.crs().isKnown() ? settings.crs().name() : "", name -> {
            try {
                settings = settings.withCrs(name.isEmpty() ? Crs.UNKNOWN : Crs.named(name), !name.isEmpty());
            } catch (IllegalArgumentException e) {
                throw new InvalidInputException(e.getMessage() + ".");
            }
            dialogs.pop();
        });
    }

    private void ask(String title, String text, String present, Consumer<String> accept) {
        dialogs.push(new Dialog.Form(
                title, text, List.of(new Dialog.Field("", present)), "Choose", typed -> accept.accept(typed.get(0))));
    }

    private Picker codes(String label, List<CodeSet> sets) {
        Optional<CodeSet> present = chosen(sets, settings);
        boolean likely = present.equals(chosen(sets, question.suggested())) && !present.equals(chosen(sets, before));
        List<Optional<CodeSet>> values = new ArrayList<>(List.of(Optional.empty()));
        sets.forEach(set -> values.add(Optional.of(set)));
        return new Picker(
                label,
                titleOf(present),
                origin(likely, present.isPresent()),
                () -> menu(label, "", values, present, set -> pick(titleOf(set), "", () -> setCodes(sets, set))));
    }

    private static String titleOf(Optional<CodeSet> set) {
        return set.map(chosen -> Formats.capital(chosen.title())).orElse(AUTOMATIC);
    }

    private static Optional<CodeSet> chosen(List<CodeSet> sets, ReadOptions options) {
        return options.codes().stream()
                .flatMap(name -> sets.stream().filter(set -> set.name().equals(name)))
                .findFirst();
    }

    private void setCodes(List<CodeSet> sets, Optional<CodeSet> chosen) {
        List<String> codes = new ArrayList<>(settings.codes());
        sets.forEach(set -> codes.removeIf(set.name()::equals));
        chosen.ifPresent(set -> codes.add(0, set.name()));
        settings = ColumnChoices.with(settings, settings.units(), codes);
    }

    private void pickEncoding() {
        List<Choice> lines = new ArrayList<>();
        ENCODINGS.forEach(each -> lines.add(new Choice(each.get(0), each.get(1), () -> setEncoding(each.get(0)))));
        lines.add(new Choice("Other…", () -> ask("Encoding", "Its name, such as ISO-8859-2.", "", this::setEncoding)));
        dialogs.push(new Dialog.Menu("Encoding", "The list is read again, and shown as it then looks.", lines));
    }

    private void setEncoding(String name) {
        Charset encoding;
        try {
            encoding = Charset.forName(name);
        } catch (IllegalArgumentException e) {
            throw new InvalidInputException("That is not the name of an encoding.");
        }
        reread.accept(encoding);
    }
}
