package org.urnalake.lakehouse.upkeep;

import static java.util.stream.Collectors.toSet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.storage.StoredFile;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Table;

/** Returns every table to an earlier version, schema included, as a new version. */
public final class Restore {
  private Restore() {}

  /** The new version, or nothing if the lake already equals the target. */
  public static Optional<Snapshot> run(LakeWriter writer, long version) throws IOException {
    Snapshot head = writer.snapshot();
    Snapshot target = head.lake().at(version);
    List<Change> changes = new ArrayList<>();
    for (String name : target.tableNames()) {
      Table table = target.table(name);
      if (!head.has(name) || !head.table(name).equals(table)) {
        requireFiles(head.storage(), table, version);
        changes.add(
            new Change(
                table,
                Map.of(
                    "numOfFilesAfterRestore",
                    (long) table.files().size(),
                    "tableSizeAfterRestore",
                    table.size()),
                true));
      }
    }
    for (String name : head.tableNames()) {
      if (!target.has(name)) {
        changes.add(Change.drop(head.table(name).definition()));
      }
    }
    Operation restore =
        new Operation(Operation.Kind.RESTORE, Map.of("version", Long.toString(version)), Map.of());
    return changes.isEmpty() ? Optional.empty() : Optional.of(writer.commit(restore, changes));
  }

  private static void requireFiles(Storage storage, Table table, long version) throws IOException {
    Set<String> present =
        storage.list(table.name()).stream().map(StoredFile::path).collect(toSet());
    for (DataFile file : table.files()) {
      if (!present.contains(file.pathIn(table.name()))) {
        throw new LakeException(
            "Version %s cannot be restored: %s is missing. Put it back from a copy of the lake."
                .formatted(version, storage.locate(file.pathIn(table.name()))));
      }
    }
  }
}
