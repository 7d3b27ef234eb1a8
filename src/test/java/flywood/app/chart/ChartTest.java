package flywood.app.chart;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import flywood.io.BadFileException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

class ChartTest {
    @TempDir
    private Path folder;

    @ParameterizedTest
    @CsvSource({
        "41, 48, 8, 20 50 100 200",
        "0.3, 4, 8, 0.2 0.5 1 2 5",
        "10000, 10000000, 5, 10000 100000 1000000 10000000",
        "1, 1000000, 4, 1 100 10000 1000000"
    })
    void anAxisHasRoundTicksThatFit(double low, double high, int most, String expected) {
        List<BigDecimal> ticks = LogAxis.around(DoubleStream.of(high, low)).ticks(most);
        assertEquals(
                List.of(expected.split(" ")),
                ticks.stream().map(BigDecimal::toPlainString).toList());
    }

    @Test
    void equalRatiosAreEqualDistancesAndPanelsShareTheirAxes() throws Exception {
        String csv = "view,trees,medianMs\na,1000,27\na,10,3\na,100,9\nb,100,9\n";
        List<Element> dots = elements(csv, "circle");
        assertEquals(4, dots.size());
        for (String axis : List.of("cx", "cy")) {
            double middle = number(dots.get(1), axis);
            assertEquals(middle - number(dots.get(0), axis), number(dots.get(2), axis) - middle, 0.2);
            assertEquals(middle, number(dots.get(3), axis));
        }
        assertTrue(number(dots.get(2), "cx") > number(dots.get(0), "cx"));
        assertTrue(number(dots.get(2), "cy") < number(dots.get(0), "cy"));
    }

    @Test
    void linesThatEndTogetherGetLabelsApartWhateverTheirNames() throws Exception {
        List<Element> labels = elements("name,trees,medianMs\n#<a>,10,5\n\"#b, & c\",10,5\n", "text").stream()
                .filter(text -> text.getTextContent().startsWith("#"))
                .toList();
        assertEquals(
                List.of("#<a>", "#b, & c"),
                labels.stream().map(Element::getTextContent).toList());
        assertTrue(number(labels.get(1), "y") - number(labels.get(0), "y") >= 28);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            trees,medianMs          | no rows
            trees,ms/1,2            | no column named medianMs
            trees,medianMs/1,2/3,0  | line 3: medianMs must be
            trees,medianMs/many,2   | line 2: trees must be
            trees,medianMs/1,NaN    | line 2: medianMs must be
            trees,medianMs/1,2/1,3  | line 3: an earlier row
            trees,medianMs/1,000,3  | line 2: expected one value
            trees,Trees,medianMs    | two columns are named trees
            trees;medianMs/1;2,5    | with commas between them
            My run/trees,medianMs   | the first row must be the headings
            """)
    void aBadTableIsRefusedWithItsCause(String lines, String cause) {
        String message = assertThrows(BadFileException.class, () -> read(lines.replace('/', '\n')))
                .getMessage();
        assertTrue(String.valueOf(message).contains(cause), message);
    }

    @Test
    void headingsMayBeInAnyCaseAndEmptyRowsAreSkipped() throws IOException {
        assertEquals(
                List.of(new Timing("air", "a", 10, 5), new Timing("air", "b", 20, 2.5)),
                read(",,,\nView, Name,TREES,Median ms\nair, a,10,5\n,,,\n \nair,b , 20,2.5\n"));
    }

    private List<Timing> read(String csv) throws IOException {
        return TimingTable.read(Files.writeString(folder.resolve("times.csv"), csv));
    }

    private List<Element> elements(String csv, String tag) throws Exception {
        NodeList nodes = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(new ByteArrayInputStream(Chart.svg(read(csv), "").getBytes(UTF_8)))
                .getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> (Element) nodes.item(i))
                .toList();
    }

    private static double number(Element element, String attribute) {
        return Double.parseDouble(element.getAttribute(attribute));
    }
}
