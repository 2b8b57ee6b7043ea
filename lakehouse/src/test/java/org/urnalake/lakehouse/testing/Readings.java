package org.urnalake.lakehouse.testing;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.table.Table;

/**
 * A table of several pages in one row group, with the cases that a change of page can bring: a
 * dictionary that is outgrown, pages of nulls, and differences that overflow.
 */
public final class Readings {
  public record Reading(
      int id, Integer spreading, Long wide, Integer late, Integer wild, String word) {}

  public static final RecordTable<Reading> TABLE =
      RecordTable.of(Reading.class, "readings", "").sortedBy(List.of("id"));

  public static final List<Reading> ROWS = rows();

  private Readings() {}

  private static List<Reading> rows() {
    Random random = new Random(1);
    List<Reading> rows = new ArrayList<>();
    for (int id = 0; id < 120_001; id++) {
      boolean early = id < 60_000;
      rows.add(
          new Reading(
              id,
              random.nextInt(early ? 10 : 100_000) - 3,
              early ? id / 777 * 1_000_000_007L : random.nextLong(),
              early ? null : id / 100,
              id % 97 == 0 ? null : random.nextInt() >> (id / 300 % 32),
              id % 5 == 0 ? null : "word " + random.nextInt(early ? 20 : 900)));
    }
    return rows;
  }

  public static Snapshot commitTo(Lake lake) throws IOException {
    try (LakeWriter writer = lake.write(() -> {});
        TableWriter files = new TableWriter(lake.storage(), TABLE.definition())) {
      for (int from = 0; from < ROWS.size(); from += 1001) {
        TABLE.append(ROWS.subList(from, Math.min(from + 1001, ROWS.size())), files::rows);
        files.flushIfFull();
      }
      return writer.commit(
          Operation.of(Operation.Kind.IMPORT),
          List.of(Change.to(new Table(TABLE.definition(), files.finish()))));
    }
  }
}
