package flywood.io.trees;

import static flywood.io.BadFileException.quote;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import flywood.io.BadFileException;
import flywood.io.Crs;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * GeoJSON points as a table: two columns for the geometry, then one for each property. It is streamed, and twice: the
 * first pass finds the properties, which any feature may add to, and the coordinate system, which may come last.
 */
final class GeoJsonPoints implements Table {
    private static final JsonFactory JSON = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .build();

    private final Path file;
    private final List<String> headings = new ArrayList<>(List.of("geometry_x", "geometry_y"));
    private final Map<String, Integer> columns = new HashMap<>();
    private final Tally otherShapes = new Tally();
    private Crs crs = Crs.LON_LAT;
    private String otherShape = "";
    private int points;

    GeoJsonPoints(Path file) {
        this.file = file;
        new Pass(true, row -> true).run();
        if (points == 0 && otherShapes.count() > 0) {
            throw new BadFileException(
                    file,
                    otherShape.endsWith("Polygon")
                            ? "these are polygons, such as stands, and hold no tree positions; give a point for each tree"
                            : "its shapes are " + quote(otherShape) + "; give one Point for each tree");
        }
    }

    @Override
    public Path file() {
        return file;
    }

    @Override
    public List<String> headings() {
        return headings;
    }

    @Override
    public Crs geometryCrs() {
        return crs;
    }

    @Override
    public void scan(Predicate<Fields> visitor) {
        new Pass(false, visitor).run();
    }

    @Override
    public List<String> notes() {
        List<String> notes = new ArrayList<>();
        otherShapes.report("features left out for not being one point", notes::add);
        return notes;
    }

    private final class Pass {
        private final boolean first;
        private final Predicate<Fields> visitor;
        /** The current feature's values in the order of the file, and where each column's is among them. */
        private final Fields values = new Fields();

        private int[] places = new int[0];
        private final Fields row = new Fields();
        private String shape = "";
        private int numbers;
        private boolean stopped;
        private boolean foundFeatures;

        Pass(boolean first, Predicate<Fields> visitor) {
            this.first = first;
            this.visitor = visitor;
        }

        /** The text is a collection or a feature, or any number of them one after another. */
        void run() {
            try (InputStream in = Files.newInputStream(file);
                    JsonParser json = JSON.createParser(in)) {
                while (!stopped && json.nextToken() == JsonToken.START_OBJECT) {
                    object(json);
                }
            } catch (JsonProcessingException e) {
                JsonLocation at = e.getLocation();
                throw new BadFileException(
                        file,
                        at == null ? 1 : at.getLineNr(),
                        "this is not valid JSON: " + quote(String.valueOf(e.getOriginalMessage())));
            } catch (IOException e) {
                throw BadFileException.unreadable(file, e);
            }
            if (!foundFeatures) {
                throw new BadFileException(file, "a GeoJSON tree list needs \"features\", and none were found");
            }
        }

        private void object(JsonParser json) throws IOException {
            JsonLocation start = json.currentTokenLocation();
            values.clear(start.getLineNr(), start.getByteOffset());
            Arrays.fill(places, -1);
            shape = "";
            numbers = 0;
            boolean feature = false;
            while (!stopped && json.nextToken() == JsonToken.FIELD_NAME) {
                String name = json.currentName();
                JsonToken value = json.nextToken();
                feature |= name.equals("geometry");
                if (name.equals("features") && value == JsonToken.START_ARRAY) {
                    features(json);
                } else if (name.equals("geometry") && value == JsonToken.START_OBJECT) {
                    geometry(json);
                } else if (name.equals("properties") && value == JsonToken.START_OBJECT) {
                    while (json.nextToken() == JsonToken.FIELD_NAME) {
                        int column = columnOf(json.currentName());
                        json.nextToken();
                        put(column, json);
                    }
                } else if (name.equals("id") && value != null && value.isScalarValue()) {
                    put(columnOf("feature_id"), json);
                } else if (name.equals("crs") && value == JsonToken.START_OBJECT && first) {
                    crs = crs(json);
                } else {
                    json.skipChildren();
                }
            }
            if (feature) {
                finishFeature();
            }
        }

        private void features(JsonParser json) throws IOException {
            foundFeatures = true;
            while (!stopped && json.nextToken() == JsonToken.START_OBJECT) {
                object(json);
            }
            if (!stopped && json.currentToken() != JsonToken.END_ARRAY) {
                throw new BadFileException(file, json.currentLocation().getLineNr(), "a feature must be an object");
            }
        }

        private void geometry(JsonParser json) throws IOException {
            while (json.nextToken() == JsonToken.FIELD_NAME) {
                String name = json.currentName();
                json.nextToken();
                if (name.equals("coordinates") && json.isExpectedStartArrayToken()) {
                    for (int depth = 1; depth > 0; ) {
                        JsonToken token = json.nextToken();
                        depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                        if (token.isScalarValue() && numbers++ < 2) {
                            put(numbers - 1, json);
                        }
                    }
                } else {
                    shape = name.equals("type") ? json.getText() : shape;
                    json.skipChildren();
                }
            }
        }

        private void finishFeature() {
            foundFeatures = true;
            // GIS programs save a layer of single points as MultiPoints too.
            boolean point =
                    shape.isEmpty() || shape.equalsIgnoreCase("Point") || (shape.equals("MultiPoint") && numbers <= 3);
            if (first && point && ++points > TreeList.MAX_ROWS) {
                throw TreeList.tooLong(file);
            } else if (first && !point) {
                otherShapes.add(values.line());
                otherShape = shape;
            } else if (!first && point) {
                row.clear(values.line(), values.offset());
                for (int column = 0; column < headings.size(); column++) {
                    row.add(values, column < places.length ? places[column] : -1);
                }
                stopped = !visitor.test(row);
            }
        }

        private int columnOf(String property) {
            return columns.computeIfAbsent(property, added -> {
                if (headings.size() == Layout.MAX_COLUMNS) {
                    throw new BadFileException(
                            file, values.line(), "a list may have at most " + Layout.MAX_COLUMNS + " properties");
                }
                headings.add(added);
                return headings.size() - 1;
            });
        }

        private void put(int column, JsonParser json) throws IOException {
            if (first || json.currentToken() == JsonToken.VALUE_NULL) {
                json.skipChildren();
                return;
            }
            if (column >= places.length) {
                places = Arrays.copyOf(places, headings.size());
                Arrays.fill(places, -1);
            }
            places[column] = values.count();
            if (json.currentToken().isScalarValue()) {
                char[] text = json.getTextCharacters();
                values.add(text, json.getTextOffset(), json.getTextOffset() + json.getTextLength());
            } else {
                values.add(asText(json));
            }
        }

        private String asText(JsonParser json) throws IOException {
            StringWriter text = new StringWriter();
            try (var copy = JSON.createGenerator(text)) {
                copy.copyCurrentStructure(json);
            }
            return text.toString();
        }

        /** From {"type": "name", "properties": {"name": "EPSG:25833"}}, or the older form that has a "code". */
        private Crs crs(JsonParser json) throws IOException {
            long line = json.currentLocation().getLineNr();
            String name = asText(json).replaceFirst("(?s).*\"(?:name|code)\":\"?([^\"},]*).*", "$1");
            try {
                return Crs.named(name);
            } catch (IllegalArgumentException e) {
                throw new BadFileException(file, line, e.getMessage() + "; correct the \"crs\" member");
            }
        }
    }
}
