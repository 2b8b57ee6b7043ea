package org.urnalake.ingest.load;

import static java.util.Comparator.comparing;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.DataFileReader;
import org.urnalake.lakehouse.parquet.SortKey;
import org.urnalake.lakehouse.parquet.SortedReader;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Table;

/** What a lake version has been given before. Safe to share between threads. */
final class KnownFiles {
  private final Snapshot snapshot;
  private final Set<LogRow> rejected;
  private final Set<String> rejectedHashes = new HashSet<>();
  private @Nullable Set<String> packages;

  KnownFiles(Snapshot snapshot) throws IOException {
    this.snapshot = snapshot;
    SortedReader logs =
        new SortedReader(snapshot.storage(), snapshot.table(ElectionTables.LOGS.name()), 0);
    rejected =
        Set.copyOf(
            ElectionTables.LOGS.records(
                logs.find(new SortKey(SortKey.NULL, SortKey.NULL, SortKey.NULL))));
    rejected.stream()
        .map(row -> row.provenance().packageSha256())
        .filter(Objects::nonNull)
        .forEach(rejectedHashes::add);
  }

  List<LogRow> rejections() {
    return rejected.stream().sorted(comparing(LogRow::toString)).toList();
  }

  boolean hasRecorded(LogRow rejection) {
    return rejected.contains(rejection);
  }

  /** Whether all or part of a file was rejected, which is always tried again. */
  boolean wasRejected(String sha256) {
    return rejectedHashes.contains(sha256);
  }

  /**
   * Whether any section has a package whole. For files with no TSE name, as it reads all hashes.
   */
  synchronized boolean hasPackage(String sha256) throws IOException {
    if (packages == null) {
      packages = new HashSet<>();
      Table logs = snapshot.table(ElectionTables.LOGS.name());
      for (DataFile file : logs.files()) {
        for (Rows rows :
            DataFileReader.columns(snapshot.storage(), logs.definition(), file, "package_sha256")) {
          packages.addAll(rows.texts("package_sha256").dictionary());
        }
      }
    }
    return packages.contains(sha256) && !wasRejected(sha256);
  }
}
