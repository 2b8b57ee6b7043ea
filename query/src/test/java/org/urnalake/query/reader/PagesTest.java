package org.urnalake.query.reader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.testing.Readings;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;

/** DuckDB skips pages by their dictionary, which holds only some of a chunk's values. */
class PagesTest {
  @TempDir Path folder;

  @Test
  void aFilterFindsItsRowOnEveryKindOfPage() throws Exception {
    try (Session session = new Session(Readings.commitTo(Lake.at(folder)), Settings.DEFAULT)) {
      for (int id : new int[] {1, 48_047, 48_048, 60_001, 96_096, 119_999}) {
        Readings.Reading row = Readings.ROWS.get(id);
        Map<String, Function<Readings.Reading, Object>> columns =
            Map.of(
                "spreading", Readings.Reading::spreading,
                "wide", Readings.Reading::wide,
                "late", Readings.Reading::late,
                "wild", Readings.Reading::wild,
                "word", Readings.Reading::word);
        for (Map.Entry<String, Function<Readings.Reading, Object>> column : columns.entrySet()) {
          Object value = column.getValue().apply(row);
          String filter =
              column.getKey() + (value == null ? " IS NULL" : " = " + Sql.literal(value));
          long expected =
              Readings.ROWS.stream()
                  .map(column.getValue())
                  .filter(other -> Objects.equals(other, value))
                  .count();

          assertThat(session.rows("SELECT count(*) FROM readings WHERE " + filter))
              .as(filter)
              .containsExactly(List.of(expected));
        }
      }
    }
  }
}
