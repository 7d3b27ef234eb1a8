package flywood.play.command;

import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Parses a typed list of species, such as "spruce=3, Douglas fir". A name with no weight has weight 1. Within a name,
 * %2C, %3B, %3D and %25 stand for a comma, a semicolon, an equals sign and a per cent sign.
 */
public final class SpeciesList {
    /** The word that selects every species. */
    public static final String ALL = "all";

    private static final Parameter WEIGHT = Parameter.number("a weight", 1e-6, 1e6);

    private static final Pattern SPECIAL = Pattern.compile("[%,;=]");
    private static final Pattern ESCAPE = Pattern.compile("%(25|2C|3B|3D)");

    private SpeciesList() {}

    /** Returns the weight of each name, in the order given. */
    public static Map<String, Double> parse(String text) {
        Map<String, Double> weights = new LinkedHashMap<>();
        // A comma between digits is probably a decimal mark, so it stays in the weight, which then reports the mistake.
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

    /** Escapes a name for a list. Otherwise a name such as "Pine, white" would be read as two. */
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
