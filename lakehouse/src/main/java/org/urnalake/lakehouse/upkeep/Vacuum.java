package org.urnalake.lakehouse.upkeep;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.lake.Change;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Cache;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.storage.StoredFile;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;

/**
 * Deletes the files that no retained version needs. A version is retained if it is the newest, is
 * pinned, or was the newest at any time within {@code retain}.
 */
public record Vacuum(Duration retain, boolean force, Guard guard) {
  public static final Duration DEFAULT_RETENTION = Duration.ofDays(7);

  /** Knows which content must not be lost, which the lakehouse does not. */
  public interface Guard {
    /** Those of the {@code doomed} versions to keep, as they hold the only copy of something. */
    BitSet irreplaceable(Lake lake, BitSet retained, BitSet doomed) throws IOException;
  }

  /**
   * What a vacuum does.
   *
   * @param unreadable the versions that lose a file
   * @param spared the expired versions that the guard keeps
   */
  public record Plan(List<StoredFile> files, BitSet unreadable, BitSet spared) {
    public long bytes() {
      return files.stream().mapToLong(StoredFile::size).sum();
    }
  }

  /** Waits for any writer, since until it has committed, its files look like a crashed run's. */
  public Plan plan(Lake lake, Runnable onWait) throws IOException {
    try (Closeable lock = lake.storage().lock(onWait)) {
      return plan(lake.latest());
    }
  }

  private Plan plan(Snapshot head) throws IOException {
    if (!force && retain.compareTo(DEFAULT_RETENTION) < 0) {
      throw new LakeException(
          "Retaining less than 7 days can delete files that a running query reads. Add --force to"
              + " do it anyway.");
    }
    Lake lake = head.lake();
    List<JournalEntry> entries = lake.journal().entries();
    BitSet vacuumed = head.entry().vacuumedVersions();
    BitSet retained = retained(lake, entries);
    retained.andNot(vacuumed);
    BitSet doomed = new BitSet();
    entries.forEach(entry -> doomed.set((int) entry.version()));
    doomed.andNot(vacuumed);
    doomed.andNot(retained);
    BitSet spared =
        force || doomed.isEmpty() ? new BitSet() : guard.irreplaceable(lake, retained, doomed);
    retained.or(spared);

    Map<String, FileUse> uses = new HashMap<>();
    for (String table : FileUse.tablesOf(head.entry())) {
      FileUse.replay(new DeltaLog(lake.storage(), table), entries, (version, files) -> {})
          .forEach(use -> uses.put(use.path(), use));
    }
    List<StoredFile> files = new ArrayList<>();
    BitSet unreadable = new BitSet();
    for (StoredFile file : ourFiles(head)) {
      FileUse use = uses.get(file.path());
      if (use == null) {
        files.add(file);
      } else if (!use.versions().intersects(retained)) {
        files.add(file);
        unreadable.or(use.versions());
      }
    }
    unreadable.andNot(vacuumed);
    return new Plan(files, unreadable, spared);
  }

  private BitSet retained(Lake lake, List<JournalEntry> entries) throws IOException {
    Instant cutoff = lake.clock().instant().minus(retain);
    BitSet retained = new BitSet();
    for (int i = 0; i < entries.size(); i++) {
      if (i + 1 == entries.size()
          || (!retain.isZero() && entries.get(i + 1).time().isAfter(cutoff))) {
        retained.set((int) entries.get(i).version());
      }
    }
    lake.pins().list().forEach(pin -> retained.set((int) pin.version()));
    return retained;
  }

  /**
   * Data files and unfinished files with our names. Nothing else in the folder is ours to delete.
   */
  private static List<StoredFile> ourFiles(Snapshot head) throws IOException {
    List<StoredFile> files = new ArrayList<>();
    for (String folder : head.storage().folders()) {
      List<StoredFile> listed = head.storage().list(folder);
      boolean neighbour =
          !FileUse.tablesOf(head.entry()).contains(folder)
              && listed.stream()
                  .anyMatch(file -> file.path().contains("/_delta_log/") && !file.isUnfinished());
      if (!neighbour && !folder.equals(Cache.FOLDER)) {
        listed.stream()
            .filter(file -> file.isUnfinished() || DataFile.isOurName(file.name()))
            .forEach(files::add);
      }
    }
    return files;
  }

  /** Versions are marked unreadable before their first file goes, so no reader gets part of one. */
  public Plan run(LakeWriter writer) throws IOException {
    Plan plan = plan(writer.snapshot());
    if (plan.files.isEmpty()) {
      return plan;
    }
    Storage storage = writer.snapshot().storage();
    Map<String, String> asked =
        Map.of(
            "specifiedRetentionMillis",
            Long.toString(retain.toMillis()),
            "retentionCheckEnabled",
            Boolean.toString(!force));
    record(
        writer, plan, Operation.Kind.VACUUM_START, asked, "numFilesToDelete", "sizeOfDataToDelete");
    for (StoredFile file : plan.files) {
      storage.delete(file.path());
    }
    if (!plan.unreadable.isEmpty()) {
      for (StoredFile cached : storage.list(Cache.FOLDER)) {
        storage.delete(cached.path());
      }
    }
    record(
        writer,
        plan,
        Operation.Kind.VACUUM_END,
        Map.of("status", "COMPLETED"),
        "numDeletedFiles",
        "sizeOfDeletedData");
    return plan;
  }

  private static void record(
      LakeWriter writer,
      Plan plan,
      Operation.Kind kind,
      Map<String, String> parameters,
      String count,
      String size)
      throws IOException {
    Function<List<StoredFile>, Map<String, Long>> metrics =
        files ->
            Map.of(
                count, (long) files.size(), size, files.stream().mapToLong(StoredFile::size).sum());
    List<Change> changes = new ArrayList<>();
    for (String table : writer.snapshot().tableNames()) {
      List<StoredFile> files =
          plan.files.stream().filter(file -> file.path().startsWith(table + "/")).toList();
      if (!files.isEmpty()) {
        changes.add(new Change(writer.snapshot().table(table), metrics.apply(files), true));
      }
    }
    writer.commit(
        new Operation(kind, parameters, metrics.apply(plan.files)), changes, plan.unreadable);
  }
}
