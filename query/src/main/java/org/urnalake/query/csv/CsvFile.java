package org.urnalake.query.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingLong;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;

/**
 * A CSV file as DuckDB can read it, every cell as text, in columns {@code c0}, {@code c1} and so
 * on.
 *
 * @param readable the file itself, or a copy in UTF-8
 * @param titleLines the lines above the header
 * @param padded whether a space follows each separator
 */
record CsvFile(
    Path path,
    Path readable,
    String delimiter,
    int titleLines,
    boolean padded,
    List<String> names) {
  static final int MOST_COLUMNS = 2000;

  private static final int LINES_SAMPLED = 200;
  private static final Pattern QUOTED = Pattern.compile("\"[^\"]*\"");

  /** Characters that Delta allows in no column's name. */
  private static final Pattern RESERVED = Pattern.compile("[\\s\\u00A0,;{}()=]+");

  /** Opens a file; {@code mixedLineEnds} asks for a copy with one kind, as DuckDB needs. */
  static CsvFile open(Database database, Path path, boolean mixedLineEnds)
      throws IOException, SQLException {
    Path readable = inUtf8(database, path, mixedLineEnds);
    List<String> lines;
    try (BufferedReader text =
        new BufferedReader(new InputStreamReader(Files.newInputStream(readable), UTF_8))) {
      char[] start = new char[1 << 20];
      lines =
          new String(start, 0, Math.max(0, text.read(start)))
              .lines()
              .limit(LINES_SAMPLED)
              .map(line -> QUOTED.matcher(line.replace("\"\"", "")).replaceAll("x"))
              .toList();
    }
    if (lines.stream().anyMatch(line -> line.contains("\0"))) {
      throw new LakeException(path + " is not text. Unpack it, or save it as CSV.");
    }
    String delimiter =
        Stream.of(";", "\t", "|", ",")
            .max(comparingLong(candidate -> agreement(lines, candidate)))
            .orElseThrow();
    int width = usualWidth(lines, delimiter).getKey();
    int filled =
        lines.stream()
            .mapToInt(line -> filledCells(line, delimiter))
            .filter(cells -> cells <= width)
            .max()
            .orElse(0);
    int header =
        IntStream.range(0, lines.size())
            .filter(i -> filled > 0 && 2 * filledCells(lines.get(i), delimiter) > filled)
            .findFirst()
            .orElseThrow(() -> new LakeException(path + " is empty. A CSV needs a header line."));
    int columns = cells(lines.get(header), delimiter).length;
    if (columns > MOST_COLUMNS) {
      throw new LakeException(
          path + " has " + columns + " columns, and the limit is " + MOST_COLUMNS + ". Split it.");
    }
    boolean padded =
        Stream.of(cells(lines.get(header), delimiter))
            .skip(1)
            .allMatch(cell -> cell.startsWith(" "));
    CsvFile unnamed =
        new CsvFile(path, readable, delimiter, header, padded, Collections.nCopies(columns, ""));
    List<@Nullable Object> written =
        database
            .rows("FROM " + unnamed.scan("header = false, ignore_errors = true") + " LIMIT 1")
            .get(0);
    return new CsvFile(path, readable, delimiter, header, padded, names(written));
  }

  private static Path inUtf8(Database database, Path path, boolean always) throws IOException {
    String detected = requireNonNullElse(UniversalDetector.detectCharset(path), "UTF-8");
    if (!always && (detected.equals("UTF-8") || detected.equals("US-ASCII"))) {
      return path;
    }
    Path copy = database.scratchFile(".csv");
    Charset charset = Charset.forName(detected.startsWith("UTF") ? detected : "windows-1252");
    try (BufferedReader in =
            new BufferedReader(new InputStreamReader(Files.newInputStream(path), charset));
        Writer out = Files.newBufferedWriter(copy)) {
      for (String line; (line = in.readLine()) != null; ) {
        out.append(line).append('\n');
      }
    }
    return copy;
  }

  /** How many lines a delimiter cuts into the same number of cells, and then into how many. */
  private static long agreement(List<String> lines, String delimiter) {
    Map.Entry<Integer, Long> usual = usualWidth(lines, delimiter);
    return usual.getKey() < 2 ? 0 : usual.getValue() * MOST_COLUMNS + usual.getKey();
  }

  private static Map.Entry<Integer, Long> usualWidth(List<String> lines, String delimiter) {
    return lines.stream()
        .filter(line -> !line.isBlank())
        .collect(groupingBy(line -> cells(line, delimiter).length, counting()))
        .entrySet()
        .stream()
        .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .orElse(Map.entry(0, 0L));
  }

  private static String[] cells(String line, String delimiter) {
    return line.split(Pattern.quote(delimiter), -1);
  }

  private static int filledCells(String line, String delimiter) {
    return (int)
        Stream.of(cells(line.replace("\uFEFF", ""), delimiter))
            .filter(cell -> !cell.isBlank())
            .count();
  }

  /** Distinct names that Delta allows. A column with no name gets an empty one. */
  private static List<String> names(List<@Nullable Object> header) {
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<String> names = new ArrayList<>();
    for (Object cell : header) {
      String base =
          String.join(
              "_",
              RESERVED
                  .splitAsStream(Objects.toString(cell, ""))
                  .filter(word -> !word.isEmpty())
                  .toList());
      String name = base;
      for (int copy = 2; !base.isEmpty() && !taken.add(name); copy++) {
        name = base + "_" + copy;
      }
      names.add(name);
    }
    return names;
  }

  /** The rows below the header that are not empty, with {@code onBadRow} as reader options. */
  String rows(String onBadRow) {
    String anyCell =
        IntStream.range(0, names.size())
            .mapToObj(i -> "c" + i)
            .collect(joining(", ", "trim(concat(", ")) <> ''"));
    return "(FROM " + scan("header = true, " + onBadRow) + " WHERE " + anyCell + ")";
  }

  private String scan(String options) {
    return "read_csv(%s, auto_detect = false, hive_partitioning = false, delim = %s, quote = '\"', escape = '\"', skip = %s, columns = %s, %s)"
        .formatted(
            Sql.files(List.of(readable)),
            Sql.literal(delimiter),
            titleLines,
            IntStream.range(0, names.size())
                .mapToObj(i -> "'c" + i + "': 'VARCHAR'")
                .collect(joining(", ", "{", "}")),
            options);
  }
}
