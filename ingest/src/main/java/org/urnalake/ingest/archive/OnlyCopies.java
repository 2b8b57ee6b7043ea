package org.urnalake.ingest.archive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.DataFileReader;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.upkeep.Vacuum;

/** Keeps vacuum from deleting the only copy of a log or tally, as it could after a restore. */
public final class OnlyCopies implements Vacuum.Guard {
  /**
   * Only a restore takes content out of a lake, so only the versions just before one can hold what
   * no later version does.
   */
  @Override
  public BitSet irreplaceable(Lake lake, BitSet retained, BitSet doomed) throws IOException {
    List<JournalEntry> entries = lake.journal().entries();
    List<Long> fullest = new ArrayList<>();
    for (int i = entries.size() - 1; i > 0; i--) {
      if (entries.get(i).operation().equals(Operation.Kind.RESTORE.label())) {
        fullest.addAll(readableUpTo(entries.get(i - 1).version(), retained, doomed));
      }
    }
    BitSet spared = new BitSet();
    if (fullest.stream().noneMatch(version -> doomed.get(version.intValue()))) {
      return spared;
    }
    Set<String> safe = contents(lake.latest());
    for (long version : fullest) {
      if (retained.get((int) version)) {
        safe.addAll(contents(lake.at(version)));
      }
    }
    for (long version : fullest) {
      if (doomed.get((int) version) && safe.addAll(contents(lake.at(version)))) {
        spared.set((int) version);
      }
    }
    return spared;
  }

  /** The newest readable version up to one, and the newest retained. */
  private static List<Long> readableUpTo(long version, BitSet retained, BitSet doomed) {
    return IntStream.of(
            doomed.previousSetBit((int) version), retained.previousSetBit((int) version))
        .filter(found -> found >= 0)
        .mapToObj(found -> (long) found)
        .toList();
  }

  private static Set<String> contents(Snapshot snapshot) throws IOException {
    Set<String> hashes = new HashSet<>();
    for (RecordTable<?> rows : List.of(ElectionTables.LOGS, ElectionTables.TALLIES)) {
      for (DataFile file :
          snapshot.has(rows.name()) ? snapshot.table(rows.name()).files() : List.<DataFile>of()) {
        for (Rows group :
            DataFileReader.columns(snapshot.storage(), rows.definition(), file, "sha256")) {
          hashes.addAll(group.texts("sha256").dictionary());
        }
      }
    }
    return hashes;
  }
}
