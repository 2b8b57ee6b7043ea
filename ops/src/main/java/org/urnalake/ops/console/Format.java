package org.urnalake.ops.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.query.engine.Result;

/** The forms in which rows are printed. */
public enum Format {
  TABLE,
  CSV,
  JSON,
  PARQUET;

  /** Text that a spreadsheet would run as a formula. A plain signed number is none. */
  private static final Pattern FORMULA =
      Pattern.compile("(?![-+][\\d.,]+$)(?:[\\t\\r]|\\s*[-+=@])");

  private static final Pattern NEEDS_QUOTES = Pattern.compile("[\",;\\t\\r\\n]");

  /** Prints a statement's rows as they come, and returns their number. Not for Parquet. */
  public long print(Result result, OutputStream target, int width)
      throws IOException, SQLException {
    if (result.columns().isEmpty()) {
      return 0;
    }
    Writer out = new BufferedWriter(new OutputStreamWriter(target, UTF_8), 1 << 16);
    long rows =
        this == CSV
            ? csv(result, out)
            : this == JSON
                ? json(result, out)
                : new TablePrinter(result.columns(), out, width).print(result);
    out.flush();
    return rows;
  }

  private static long csv(Result result, Writer out) throws IOException, SQLException {
    out.write(result.columns().stream().map(Format::csvText).collect(joining(",", "", "\n")));
    long count = 0;
    for (List<@Nullable Object> row; (row = result.next()) != null; count++) {
      for (int i = 0; i < row.size(); i++) {
        Object value = row.get(i);
        out.write(
            value == null ? "" : value instanceof Number ? text(value) : csvText(text(value)));
        out.write(i + 1 < row.size() ? ',' : '\n');
      }
    }
    return count;
  }

  private static String csvText(String text) {
    String safe =
        !text.isEmpty()
                && !Character.isLetterOrDigit(text.charAt(0))
                && FORMULA.matcher(text).lookingAt()
            ? "'" + text
            : text;
    return safe.isEmpty() || NEEDS_QUOTES.matcher(safe).find()
        ? '"' + safe.replace("\"", "\"\"") + '"'
        : safe;
  }

  private static long json(Result result, Writer out) throws IOException, SQLException {
    List<String> keys = new ArrayList<>();
    for (String column : result.columns()) {
      keys.add(keys.contains(column) ? column + "_" + keys.size() : column);
    }
    long count = 0;
    out.write('[');
    for (List<@Nullable Object> row; (row = result.next()) != null; count++) {
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      for (int i = 0; i < row.size(); i++) {
        object.put(keys.get(i), row.get(i));
      }
      out.write((count == 0 ? "\n" : ",\n") + Json.text(object));
    }
    out.write("\n]\n");
    return count;
  }

  /** A value as text, with no exponent unless it is extreme. */
  static String text(@Nullable Object value) {
    if (value instanceof List<?> list) {
      return list.stream().map(Format::text).collect(joining(", ", "[", "]"));
    } else if (value instanceof Double number
        && Math.abs(number) > 1e-9
        && Math.abs(number) < 1e18) {
      return BigDecimal.valueOf(number).toPlainString();
    } else if (value instanceof BigDecimal number) {
      return number.toPlainString();
    }
    return value == null ? "NULL" : value.toString();
  }
}
