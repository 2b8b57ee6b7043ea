package org.urnalake.query.engine;

import java.sql.Blob;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.sql.Timestamp;
import java.sql.Types;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.duckdb.DuckDBStruct;
import org.jspecify.annotations.Nullable;

/**
 * A statement's rows as they come. A value is null, a Boolean, a Number, a List, a Map or a String;
 * dates and times are text, as DuckDB writes them.
 */
public final class Result implements AutoCloseable {
  private static final DateTimeFormatter TIME =
      new DateTimeFormatterBuilder()
          .appendPattern("uuuu-MM-dd HH:mm:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
          .appendPattern("[xxx]")
          .toFormatter(Locale.ROOT);

  private final Statement statement;
  private final @Nullable ResultSet rows;
  private final List<String> columns = new ArrayList<>();
  private final List<Integer> types = new ArrayList<>();

  Result(Statement statement, @Nullable ResultSet rows) throws SQLException {
    this.statement = statement;
    this.rows = rows;
    for (int i = 1; rows != null && i <= rows.getMetaData().getColumnCount(); i++) {
      columns.add(rows.getMetaData().getColumnLabel(i));
      types.add(rows.getMetaData().getColumnType(i));
    }
  }

  /** None for a statement that is no query. */
  public List<String> columns() {
    return columns;
  }

  /** The next row, or null after the last. */
  public @Nullable List<@Nullable Object> next() throws SQLException {
    if (rows == null || !rows.next()) {
      return null;
    }
    @Nullable Object[] row = new Object[columns.size()];
    for (int i = 0; i < row.length; i++) {
      row[i] =
          plain(
              types.get(i) == Types.TIMESTAMP
                  ? rows.getObject(i + 1, LocalDateTime.class)
                  : rows.getObject(i + 1));
    }
    return Arrays.asList(row);
  }

  public List<List<@Nullable Object>> all() throws SQLException {
    List<List<@Nullable Object>> all = new ArrayList<>();
    for (List<@Nullable Object> row; (row = next()) != null; ) {
      all.add(row);
    }
    return all;
  }

  private static @Nullable Object plain(@Nullable Object value) throws SQLException {
    if (value == null
        || value instanceof Number
        || value instanceof String
        || value instanceof Boolean) {
      return value;
    } else if (value instanceof LocalDateTime || value instanceof OffsetDateTime) {
      return TIME.format((TemporalAccessor) value);
    } else if (value instanceof Timestamp time) {
      return TIME.format(time.toLocalDateTime());
    } else if (value instanceof LocalTime time) {
      return DateTimeFormatter.ISO_LOCAL_TIME.format(time);
    } else if (value instanceof Blob blob) {
      return HexFormat.of().formatHex(blob.getBytes(1, (int) blob.length()));
    } else if (value instanceof DuckDBStruct struct) {
      return plain(struct.getMap());
    } else if (value instanceof java.sql.Array array) {
      List<@Nullable Object> list = new ArrayList<>();
      for (Object element : (Object[]) array.getArray()) {
        list.add(plain(element));
      }
      return list;
    } else if (value instanceof Map<?, ?> map) {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      for (Map.Entry<?, ?> field : map.entrySet()) {
        fields.put(String.valueOf(plain(field.getKey())), plain(field.getValue()));
      }
      return fields;
    }
    return value.toString();
  }

  @Override
  public void close() throws SQLException {
    statement.close();
  }
}
