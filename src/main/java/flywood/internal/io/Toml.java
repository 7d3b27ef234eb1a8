package flywood.internal.io;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import flywood.io.BadFileException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads a small TOML file as values by dotted key, each a String, Float, Boolean or List. It uses Jackson's token
 * stream, because an ObjectMapper takes longer to start than all the trees take to grow.
 */
public final class Toml {
    private static final int MAX_FILE_BYTES = 64 * 1024;

    private Toml() {}

    public static Map<String, Object> read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadFileException(file, "there is no such file");
        }
        try {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw new BadFileException(file, "a TOML file may be at most " + MAX_FILE_BYTES + " bytes");
            }
            return parse(file.toString(), Files.readString(file));
        } catch (IOException e) {
            throw new BadFileException(file, "this cannot be read as UTF-8 text", e);
        }
    }

    public static Map<String, Object> parse(String name, String text) {
        Map<String, Object> values = new LinkedHashMap<>();
        try (JsonParser parser = new TomlFactory().createParser(text.replaceFirst("^\uFEFF", ""))) {
            parser.nextToken();
            addTable(parser, "", values);
        } catch (JsonProcessingException e) {
            String problem = "this is not valid TOML (" + e.getOriginalMessage() + ")";
            throw e.getLocation() == null
                    ? new BadFileException(name, problem, e)
                    : new BadFileException(name, e.getLocation().getLineNr(), problem);
        } catch (IOException e) {
            throw BadFileException.unreadable(name, e);
        }
        return values;
    }

    private static void addTable(JsonParser parser, String prefix, Map<String, Object> values) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = prefix + parser.currentName();
            if (parser.nextToken() == JsonToken.START_OBJECT) {
                addTable(parser, key + ".", values);
            } else {
                values.put(key, value(parser));
            }
        }
    }

    private static Object value(JsonParser parser) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_ARRAY) {
            List<Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(value(parser));
            }
            return items;
        }
        parser.skipChildren();
        if (token.isNumeric()) {
            return parser.getNumberValue().floatValue();
        }
        return token.isBoolean() ? parser.getBooleanValue() : parser.getText();
    }

    /** Writes lists of text under a comment of one line, making the folder if need be. A failure leaves the old file. */
    public static void write(Path file, String comment, Map<String, List<String>> lists) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
        } catch (IOException e) {
            throw new BadFileException(file, "its folder cannot be made (" + Messages.reason(e) + ")", e);
        }
        OutputFiles.write(file, out -> {
            out.write(("# " + comment + "\n").getBytes(StandardCharsets.UTF_8));
            try (JsonGenerator toml =
                    new TomlFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
                toml.writeStartObject();
                for (Map.Entry<String, List<String>> list : lists.entrySet()) {
                    toml.writeFieldName(list.getKey());
                    toml.writeArray(
                            list.getValue().toArray(String[]::new),
                            0,
                            list.getValue().size());
                }
                toml.writeEndObject();
            }
        });
    }
}
