package flywood.play.command;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * A list of species as it is typed: "spruce=3, Douglas fir". A name alone weighs 1. Within a name, %2C, %3B, %3D
 * and %25 stand for a comma, a semicolon, an equals sign and a per cent sign.
 */
public final class SpeciesList {
    /** Stands for every species, where trees are chosen. */
    public static final String ALL = "all";

    private static final Parameter WEIGHT = Parameter.number("a weight", 1e-6, 1e6);

    private static final Pattern SPECIAL = Pattern.compile("[%,;=]");
    private static final Pattern ESCAPE = Pattern.compile("%(25|2C|3B|3D)");

    private SpeciesList() {}

    /** The weight of each name, in the order given. */
    public static Map<String, Double> parse(String text) {
        Map<String, Double> weights = new LinkedHashMap<>();
        // A comma between digits would be a decimal mark, and is left for the weight to refuse.
        for (String entry : text.split(";|(?<!\\d),|,(?!\\d)", -1)) {
            String[] parts = entry.split("=", 2);
            if (parts[0].isBlank()) {
                throw new IllegalArgumentException(
                        "expected species such as: spruce=3, birch; not " + Parameter.quote(text));
            }
            weights.merge(
                    unescaped(parts[0].strip()),
                    parts.length == 1 ? 1.0 : (Double) WEIGHT.checked(parts[1].strip()),
                    Double::sum);
        }
        return weights;
    }

    /** A name as a list must spell it, since one such as "Pine, white" would otherwise be two. */
    public static String escaped(String name) {
        return SPECIAL.matcher(name)
                .replaceAll(found -> "%"
                        + HexFormat.of().withUpperCase().toHexDigits((byte)
                                found.group().charAt(0)));
    }

    private static String unescaped(String name) {
        return ESCAPE.matcher(name).replaceAll(found -> Character.toString(HexFormat.fromHexDigits(found.group(1))));
    }
}
