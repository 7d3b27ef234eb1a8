package flywood.ui;

import static flywood.play.command.Command.*;
import static flywood.ui.Formats.brief;

import flywood.play.command.Command;
import flywood.play.command.Input;
import flywood.ui.Dialog.Field;
import flywood.world.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The form that changes a tree's sizes. It gives one command, or says which field is wrong and gives none. */
final class SizeForm {
    private static final int HEIGHT = 0;
    private static final int CROWN_BASE = 3;

    /**
     * One size in the form.
     *
     * @param command the command that sets only this size, which gives its allowed range
     */
    record Size(String label, String unit, Command command, double value) {
        boolean isLeftAlone(String typed) {
            return typed.equals(brief(value));
        }

        /** Parses what was typed. An unchanged size keeps the decimals that the form did not show. */
        double read(String typed) {
            try {
                return isLeftAlone(typed)
                        ? value
                        : Input.of(command, typed.replace(',', '.')).number(0);
            } catch (IllegalArgumentException e) {
                String parameter = command.parameters().get(0).name();
                throw new Dialog.InvalidInputException(
                        String.valueOf(e.getMessage()).replaceFirst(parameter, label));
            }
        }
    }

    private SizeForm() {}

    static List<Size> sizesOf(Tree tree) {
        return List.of(
                new Size("Height", "m", TREE_HEIGHT, tree.heightMeters()),
                new Size("Diameter", "cm", TREE_DIAMETER, 100 * tree.dbhMeters()),
                new Size("Crown width", "m", TREE_CROWN, tree.crownWidthMeters()),
                new Size("Crown base", "m", TREE_CROWN_BASE, tree.crownBaseMeters()));
    }

    static Dialog.Form of(Tree tree, Consumer<Input> commands) {
        List<Size> sizes = new ArrayList<>(sizesOf(tree));
        sizes.add(new Size("Rotation", "degrees", TREE_ROTATION, tree.rotationDegrees()));
        List<Field> fields = sizes.stream()
                .map(size -> new Field(size.label() + ", " + size.unit(), brief(size.value())))
                .toList();
        String text = "A crown base that is left as it is follows the height.";
        return new Dialog.Form("Change the tree", text, fields, "Change", typed -> commands.accept(read(sizes, typed)));
    }

    private static Input read(List<Size> sizes, List<String> typed) {
        Double[] values = new Double[sizes.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = sizes.get(i).read(typed.get(i));
        }
        if (sizes.get(CROWN_BASE).isLeftAlone(typed.get(CROWN_BASE))) {
            values[CROWN_BASE] = values[CROWN_BASE] / sizes.get(HEIGHT).value() * values[HEIGHT];
        }
        if (values[CROWN_BASE] > values[HEIGHT]) {
            throw new Dialog.InvalidInputException("The crown base cannot be above the height.");
        }
        return Input.of(TREE_SIZES, (Object[]) values);
    }
}
