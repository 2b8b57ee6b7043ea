package org.urnalake.lakehouse.testing;

import java.io.IOException;
import java.time.Duration;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.DataFileReader;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.upkeep.Optimize;
import org.urnalake.lakehouse.upkeep.Restore;
import org.urnalake.lakehouse.upkeep.Vacuum;

/** A small table for tests of the lakehouse. */
public final class Notes {
  public record Note(String shelf, int id, String text) {}

  public static final RecordTable<Note> TABLE =
      RecordTable.of(Note.class, "notes", "Notes.")
          .partitionedBy(List.of("shelf"))
          .sortedBy(List.of("id"));
  public static final Vacuum.Guard NO_GUARD = (lake, retained, doomed) -> new BitSet();

  private Notes() {}

  public static List<Note> numbered(String shelf, int from, int to) {
    return IntStream.range(from, to).mapToObj(id -> new Note(shelf, id, "note " + id)).toList();
  }

  public static Snapshot append(Lake lake, List<Note> notes) throws IOException {
    try (LakeWriter writer = lake.write(() -> {})) {
      writer.ensure(List.of(TABLE.definition()));
      List<DataFile> files = TableWriter.write(lake.storage(), TABLE, notes);
      return writer.commit(
          Operation.of(Operation.Kind.INGEST),
          List.of(Change.to(writer.snapshot().table("notes").with(List.of(), files))));
    }
  }

  public static List<Note> read(Snapshot snapshot) throws IOException {
    return DataFileReader.records(snapshot.storage(), TABLE, snapshot.table("notes").files());
  }

  public static List<Optimize.Merge> optimize(Lake lake) throws IOException {
    try (LakeWriter writer = lake.write(() -> {})) {
      return new Optimize(Set.of(), Map.of(), 1 << 20, 2).run(writer);
    }
  }

  public static Vacuum.Plan vacuum(Lake lake, Duration retain) throws IOException {
    try (LakeWriter writer = lake.write(() -> {})) {
      return new Vacuum(retain, true, NO_GUARD).run(writer);
    }
  }

  public static void restore(Lake lake, long version) throws IOException {
    try (LakeWriter writer = lake.write(() -> {})) {
      Restore.run(writer, version);
    }
  }
}
