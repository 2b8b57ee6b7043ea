package org.urnalake.ops;

import static org.assertj.core.api.Assertions.assertThat;

import io.delta.standalone.DeltaLog;
import io.delta.standalone.data.CloseableIterator;
import io.delta.standalone.data.RowRecord;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.ops.testing.SeasonedLake;

class StandaloneReaderTest {
  @TempDir Path folder;

  @Test
  void deltaStandaloneSeesOurRows() throws Exception {
    Path lake = SeasonedLake.make(folder);
    for (Map.Entry<String, List<String>> table : SeasonedLake.COLUMNS.entrySet()) {
      List<String> rows = new ArrayList<>();
      try (CloseableIterator<RowRecord> records =
          DeltaLog.forTable(new Configuration(), lake.resolve(table.getKey()).toString())
              .snapshot()
              .open()) {
        records.forEachRemaining(
            row ->
                rows.add(
                    SeasonedLake.line(
                        table.getValue().stream().map(column -> value(row, column)))));
      }
      assertThat(rows.stream().sorted())
          .as(table.getKey())
          .isNotEmpty()
          .isEqualTo(SeasonedLake.rows(lake, table.getKey()));
    }
  }

  private static Object value(RowRecord row, String column) {
    if (row.isNullAt(column)) {
      return null;
    }
    return switch (row.getSchema().get(column).getDataType().getTypeName()) {
      case "integer" -> row.getInt(column);
      case "long" -> row.getLong(column);
      case "date" -> row.getDate(column);
      default -> row.getString(column);
    };
  }
}
