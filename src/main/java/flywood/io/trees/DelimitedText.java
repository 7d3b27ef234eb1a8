package flywood.io.trees;

import flywood.io.BadFileException;
import flywood.io.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A table in delimited text. Its header is the line near the top, under any separator, that is understood best. */
final class DelimitedText implements Table {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|', ' ');
    private static final int MAX_TITLE_LINES = 100;
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#N/A|#\\S+[!?]");

    /** In capitals, MEAN could be a species code. */
    private static final Pattern SUMMARY =
            Pattern.compile("((?i:(grand |sub)?totals?|sum|average|summe|gesamt|mittelwert|moyenne)|[Mm]ean):?");

    private record Header(char separator, long line, List<String> headings, int score) {}

    private final Path file;
    private final Header header;
    private final List<String> headings;
    /** A column that holds a number in every tree's row, which tells those rows from remarks. */
    private final int numberField;

    private long lastHeaderLine;
    private List<String> notes = List.of();

    DelimitedText(Path file, ReadOptions options) {
        this.file = file;
        requireFewEnoughLines();
        header = findHeader(options);
        headings = new ArrayList<>(header.headings);
        lastHeaderLine = header.line;
        readWhatFollowsHeader();
        numberField = PositionColumns.pairsIn(headings).stream()
                .mapToInt(pair -> pair[0])
                .findFirst()
                .orElse(Math.min(1, headings.size() - 1));
    }

    /** Counting takes a fiftieth of the time that reading up to the limit would. */
    private void requireFewEnoughLines() {
        long lines = 0;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] block = new byte[1 << 16];
            boolean large = Files.size(file) > (long) "1,2\n".length() * TreeList.MAX_ROWS;
            for (int read = large ? in.read(block) : -1; read >= 0; read = in.read(block)) {
                for (int i = 0; i < read; i++) {
                    lines += block[i] == '\n' ? 1 : 0;
                }
                if (lines > TreeList.MAX_ROWS + MAX_TITLE_LINES) {
                    throw TreeList.tooLong(file);
                }
            }
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
        }
    }

    private Header findHeader(ReadOptions options) {
        Set<String> chosen =
                options.columns().values().stream().map(Headings::letters).collect(Collectors.toSet());
        List<Header> candidates = new ArrayList<>();
        List<BadFileException> failures = new ArrayList<>();
        for (char separator : SEPARATORS) {
            try {
                Separated.scan(file, separator, row -> {
                    candidates.add(candidate(separator, row, chosen));
                    return row.line() < MAX_TITLE_LINES;
                });
            } catch (BadFileException e) {
                // Quotes that suit one separator are a fault under the others.
                failures.add(e);
            }
        }
        if (candidates.isEmpty() && !failures.isEmpty()) {
            throw failures.get(0);
        }
        return candidates.stream()
                .filter(candidate -> candidate.score > 0)
                .reduce((first, later) -> later.score > first.score ? later : first)
                .orElseThrow(() -> new BadFileException(
                        file,
                        "a tree list needs a row of headings such as x,y,height_m, and none was found; add one, or"
                                + " name its headings with --column x=HEADING --column y=HEADING"));
    }

    private static Header candidate(char separator, Fields row, Set<String> chosen) {
        List<String> headings = new ArrayList<>(row.texts().subList(0, Math.min(row.count(), Layout.MAX_COLUMNS + 1)));
        if (separator == ' ' && !headings.isEmpty() && headings.get(0).equals("#")) {
            headings.remove(0);
        }
        headings.replaceAll(Formulas::unescape);
        long named = headings.stream()
                .map(Headings::letters)
                .filter(chosen::contains)
                .count();
        long known = headings.stream()
                .map(Headings::meaning)
                .flatMap(Optional::stream)
                .map(Headings.Meaning::column)
                .distinct()
                .count();
        long placed = PositionColumns.pairsIn(headings).isEmpty() ? 0 : 1;
        // A title may mention x, y and height between spaces, so that separator counts for less.
        long score = 1000 * (named + placed) + (known + 2 * placed) * (separator == ' ' ? 1 : 10);
        return new Header(separator, row.line(), headings, (int) score);
    }

    /** A row of units may come under the headings, and R gives its column of row numbers no heading. */
    private void readWhatFollowsHeader() {
        Separated.scan(file, header.separator, row -> {
            if (row.line() <= header.line || row.filledCount() == 0) {
                return true;
            }
            List<String> texts = row.texts();
            long units = texts.stream().filter(Headings::isUnit).count();
            if (units > 1 && texts.stream().noneMatch(text -> text.matches("[-+]?[.,]?\\d.*"))) {
                lastHeaderLine = row.line();
                for (int i = 0; i < Math.min(texts.size(), headings.size()); i++) {
                    headings.set(i, headings.get(i) + (Headings.isUnit(texts.get(i)) ? " " + texts.get(i) : ""));
                }
            } else if (Character.isWhitespace(header.separator)
                    && row.filledCount() == headings.size() + 1
                    && texts.get(0).equals("1")
                    && startsWithQuote()) {
                headings.add(0, "");
            }
            return false;
        });
    }

    private boolean startsWithQuote() {
        try (InputStream in = Files.newInputStream(file)) {
            return in.read() == '"';
        } catch (IOException e) {
            throw BadFileException.unreadable(file, e);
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
    public long headerLine() {
        return header.line;
    }

    @Override
    public boolean mayGroupWithPoints() {
        return header.separator == ';';
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public void scan(Predicate<Fields> visitor) {
        Tally remarks = new Tally();
        Tally summaries = new Tally();
        Tally cutShort = new Tally();
        Separated.scan(file, header.separator, row -> {
            if (row.line() <= lastHeaderLine || row.filledCount() == 0) {
                return true;
            }
            if (isRemark(row)) {
                remarks.add(row.line());
                return true;
            }
            if (isSummary(row)) {
                summaries.add(row.line());
                return true;
            }
            requireFit(row);
            if (row.count() < headings.size()) {
                cutShort.add(row.line());
            }
            return visitor.test(row);
        });
        notes = new ArrayList<>();
        remarks.report("lines skipped as comments or repeated headings", notes::add);
        summaries.report("rows skipped as totals or means", notes::add);
        cutShort.report("rows that end early, whose last values are taken as missing", notes::add);
    }

    /** A comment, or the headings again where files were joined. A tag or a spreadsheet's error may start with # too. */
    private boolean isRemark(Fields row) {
        if (row.chars()[0] == '#' && row.end(0) > 0) {
            String first = row.text(0);
            return Double.isNaN(Notation.POINT.parse(row.text(numberField).replace(',', '.')))
                    ? !SPREADSHEET_ERROR.matcher(first).matches()
                    : header.separator == ' ' && first.equals("#");
        }
        String heading = headings.get(numberField);
        return row.end(numberField) - row.start(numberField) == heading.length()
                && !heading.isEmpty()
                && row.chars()[row.start(numberField)] == heading.charAt(0)
                && row.text(numberField).equals(heading);
    }

    /** A spreadsheet's sum or mean of x and y would otherwise be one more tree. */
    private static boolean isSummary(Fields row) {
        int length = row.end(0);
        // Nearly every tag starts or ends in a digit, and so costs no search.
        return length > 0
                && row.chars()[0] > '9'
                && row.chars()[length - 1] > '9'
                && SUMMARY.matcher(CharBuffer.wrap(row.chars(), 0, length)).matches();
    }

    private void requireFit(Fields row) {
        // Between spaces a missing value leaves no trace, so a short row cannot be matched to its headings.
        if (row.filledCount() > headings.size() || (header.separator == ' ' && row.count() < headings.size())) {
            throw new BadFileException(
                    file,
                    row.line(),
                    "this row has " + row.filledCount() + " values under " + headings.size() + " headings"
                            + (header.separator == ',' ? "; decimal commas need semicolons between values" : ""));
        }
    }
}
