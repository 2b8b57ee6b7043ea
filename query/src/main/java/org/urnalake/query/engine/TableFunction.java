package org.urnalake.query.engine;

import java.io.IOException;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBDataChunkWriter;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBTableFunction;
import org.duckdb.DuckDBTableFunctionBindInfo;
import org.duckdb.DuckDBTableFunctionBuilder;
import org.duckdb.DuckDBTableFunctionCallInfo;
import org.duckdb.DuckDBTableFunctionInitInfo;
import org.duckdb.DuckDBTableFunctionState;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.RowSource;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.TextVector;
import org.urnalake.lakehouse.rows.Vector;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.ColumnType;

/**
 * A SQL table function of one text argument, whose rows Java makes only as DuckDB asks for them.
 */
public final class TableFunction
    implements DuckDBTableFunction<String, TableFunction.Run, TableFunction.Cursor> {
  /** Opens the rows for an argument. */
  public interface Opener {
    RowSource open(String argument) throws IOException;
  }

  private final List<Column> columns;
  private final Opener opener;

  private TableFunction(List<Column> columns, Opener opener) {
    this.columns = columns;
    this.opener = opener;
  }

  /** Columns may be INT, LONG, DATE, TEXT, or a TIMESTAMP, which is given with no zone. */
  public static void register(Database database, String name, List<Column> columns, Opener opener)
      throws SQLException {
    try (DuckDBTableFunctionBuilder builder = DuckDBFunctions.tableFunction()) {
      builder
          .withName(name)
          .withParameter(String.class)
          .withProjectionPushdown()
          .withFunction(new TableFunction(columns, opener))
          .register(database.connection());
    }
  }

  /** One call's rows, and the columns that the query uses. */
  record Run(RowSource source, List<Column> wanted) implements DuckDBTableFunctionState {
    @Override
    public void close() throws IOException {
      source.close();
    }
  }

  /** How far the rows have been handed over. */
  static final class Cursor {
    @Nullable Rows rows;
    int next;
  }

  @Override
  public String bind(DuckDBTableFunctionBindInfo info) {
    for (Column column : columns) {
      ColumnType type = column.type();
      info.addResultColumn(
          column.name(),
          type == ColumnType.TIMESTAMP
              ? DuckDBColumnType.TIMESTAMP
              : DuckDBColumnType.valueOf(Sql.type(type)));
    }
    return info.getParameter(0).getString();
  }

  @Override
  public Run init(DuckDBTableFunctionInitInfo info) throws IOException {
    List<Column> wanted =
        LongStream.range(0, info.getColumnCount())
            .map(info::getColumnIndex)
            .mapToObj(index -> columns.get((int) Math.max(index, 0)))
            .toList();
    return new Run(opener.open(info.getBindData()), wanted);
  }

  @Override
  public Cursor localInit(DuckDBTableFunctionInitInfo info) {
    return new Cursor();
  }

  @Override
  public long apply(DuckDBTableFunctionCallInfo call, DuckDBDataChunkWriter chunk)
      throws IOException {
    Run run = call.getInitData();
    Cursor cursor = call.getLocalInitData();
    Rows rows = cursor.rows;
    while (rows == null || cursor.next == rows.size()) {
      rows = run.source.next();
      if (rows == null) {
        return 0;
      }
      cursor.rows = rows;
      cursor.next = 0;
    }
    int count = (int) Math.min(chunk.capacity(), rows.size() - cursor.next);
    for (int i = 0; i < run.wanted.size(); i++) {
      Column column = run.wanted.get(i);
      copy(rows.vector(column.name()), column.type(), cursor.next, count, chunk.vector(i));
    }
    cursor.next += count;
    return count;
  }

  private static void copy(
      Vector source, ColumnType type, int from, int count, DuckDBWritableVector target) {
    if (source instanceof TextVector texts) {
      target.setStrings(
          0, IntStream.range(from, from + count).mapToObj(texts::get).toArray(String[]::new));
      return;
    }
    for (int row = 0; row < count; row++) {
      long value = ((NumberVector) source).at(from + row);
      if (source.isNull(from + row)) {
        target.setNull(row);
      } else if (type == ColumnType.INT) {
        target.setInt(row, (int) value);
      } else if (type == ColumnType.DATE) {
        target.setDate(row, LocalDate.ofEpochDay(value));
      } else if (type == ColumnType.TIMESTAMP) {
        target.setTimestamp(
            row, LocalDateTime.ofEpochSecond(Math.floorDiv(value, 1_000_000), 0, ZoneOffset.UTC));
      } else {
        target.setLong(row, value);
      }
    }
  }
}
