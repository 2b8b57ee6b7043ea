package org.urnalake.ops.console;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.urnalake.query.engine.Result;

/**
 * Prints aligned columns, a page at a time so that any result streams. Columns that a terminal has
 * no room for go on in a further block, with the rows numbered.
 */
final class TablePrinter {
  private static final int PAGE = 1000;
  private static final int GAP = 2;

  private final List<String> names;
  private final Writer out;
  private final int room;
  private final int[] widths;
  private final boolean[] numeric;

  TablePrinter(List<String> names, Writer out, int terminalWidth) {
    this.names = names.stream().map(Words::printable).toList();
    this.out = out;
    this.room = terminalWidth > 0 ? terminalWidth : Integer.MAX_VALUE;
    this.widths = this.names.stream().mapToInt(String::length).toArray();
    this.numeric = new boolean[names.size()];
  }

  long print(Result result) throws IOException, SQLException {
    if (names.equals(List.of("explain_key", "explain_value"))) {
      for (List<@Nullable Object> row : result.all()) {
        out.write(
            Format.text(row.get(1)).lines().map(Words::printable).collect(joining("\n", "", "\n")));
      }
      return 1;
    }
    long count = 0;
    List<List<String>> page = new ArrayList<>();
    do {
      page.clear();
      for (List<@Nullable Object> row; page.size() < PAGE && (row = result.next()) != null; ) {
        page.add(cells(row));
      }
      if (count == 0 || !page.isEmpty()) {
        print(page, count);
      }
      count += page.size();
    } while (page.size() == PAGE);
    return count;
  }

  private List<String> cells(List<@Nullable Object> row) {
    List<String> cells = new ArrayList<>();
    for (Object value : row) {
      String cell = value == null ? "" : Words.printable(Format.text(rounded(value)));
      widths[cells.size()] = Math.max(widths[cells.size()], cell.length());
      numeric[cells.size()] |= value instanceof Number;
      cells.add(cell);
    }
    return cells;
  }

  /** Three decimals, or four significant digits of a small number. */
  private static Object rounded(Object value) {
    if (value instanceof Double number && Double.isFinite(number)) {
      BigDecimal exact = BigDecimal.valueOf(number);
      return (Math.abs(number) < 1
              ? exact.round(new MathContext(4))
              : exact.setScale(3, RoundingMode.HALF_EVEN))
          .doubleValue();
    }
    return value;
  }

  private void print(List<List<String>> page, long before) throws IOException {
    boolean split = IntStream.of(widths).map(width -> width + GAP).sum() - GAP > room;
    int margin = split ? Long.toString(before + page.size()).length() + GAP : 0;
    for (int from = 0, to; from < widths.length; from = to) {
      long used = (long) margin + widths[from];
      for (to = from + 1; to < widths.length && used + GAP + widths[to] <= room; to++) {
        used += GAP + widths[to];
      }
      if (before == 0 || split) {
        out.write(from > 0 || before > 0 ? "\n" : "");
        line(" ".repeat(margin), names, from, to);
        line(
            " ".repeat(margin),
            IntStream.of(widths)
                .mapToObj(width -> "─".repeat(Math.min(width, room - margin)))
                .toList(),
            from,
            to);
      }
      for (int row = 0; row < page.size(); row++) {
        String number = split ? Long.toString(before + row + 1) : "";
        line(number + " ".repeat(margin - number.length()), page.get(row), from, to);
      }
    }
  }

  private void line(String start, List<String> cells, int from, int to) throws IOException {
    StringBuilder line = new StringBuilder(start);
    for (int i = from; i < to; i++) {
      String padding = " ".repeat(widths[i] - cells.get(i).length());
      line.append(numeric[i] ? padding + cells.get(i) : cells.get(i) + padding)
          .append(" ".repeat(GAP));
    }
    out.write(line.toString().stripTrailing() + "\n");
  }
}
