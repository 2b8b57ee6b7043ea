package org.urnalake.lakehouse.upkeep;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.urnalake.lakehouse.delta.Commit;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.delta.KernelTable;
import org.urnalake.lakehouse.lake.Journal;
import org.urnalake.lakehouse.lake.JournalEntry;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.Pin;
import org.urnalake.lakehouse.lake.TableState;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;

/** Checks every commit and data file against what was recorded when it was written. */
public final class Verify {
  /**
   * The outcome.
   *
   * @param entries the versions whose journal commits are whole, oldest first
   */
  public record Result(List<Finding> findings, List<JournalEntry> entries, int files, long bytes) {
    public boolean sound() {
      return findings.stream().noneMatch(Finding::fault);
    }
  }

  private final Lake lake;
  private final List<Finding> findings = new ArrayList<>();
  private final List<JournalEntry> entries = new ArrayList<>();

  private Verify(Lake lake) {
    this.lake = lake;
  }

  public static Result run(Lake lake, int threads) throws IOException {
    return new Verify(lake).check(threads);
  }

  private Result check(int threads) throws IOException {
    DeltaLog journal = new DeltaLog(lake.storage(), Journal.NAME);
    if (journal.latestVersion() < 0) {
      throw lake.missing();
    }
    Map<Long, Commit> journalCommits = checkChain(journal, -1);
    for (Commit commit : journalCommits.values()) {
      lake.journal().entryOf(commit).ifPresent(entries::add);
    }
    if (entries.isEmpty()) {
      findings.add(Finding.fault(Journal.NAME, "has no whole version"));
      return new Result(findings, entries, 0, 0);
    }
    checkFingerprints(journal);
    JournalEntry head = entries.get(entries.size() - 1);
    List<FileUse> needed = new ArrayList<>();
    for (String table : FileUse.tablesOf(head)) {
      DeltaLog log = new DeltaLog(lake.storage(), table);
      long named = FileUse.versionOf(table, head);
      Map<Long, Commit> commits =
          table.equals(Journal.NAME) ? journalCommits : checkChain(log, named);
      checkAgainstJournal(log, commits, named);
      if (LongStream.rangeClosed(0, named).allMatch(commits::containsKey)) {
        needed.addAll(replay(log));
      }
    }
    needed.removeIf(use -> isVacuumed(use, head));
    Workers.map(threads, needed, this::checkFile)
        .forEach(finding -> finding.ifPresent(findings::add));
    return new Result(
        findings,
        entries,
        needed.size(),
        needed.stream().mapToLong(use -> use.file().size()).sum());
  }

  /** The undamaged commits of a log that must reach at least version {@code named}. */
  private Map<Long, Commit> checkChain(DeltaLog log, long named) throws IOException {
    Map<Long, Commit> commits = new TreeMap<>();
    long last = Math.max(named, log.latestVersion());
    for (long version = 0; version <= last; version++) {
      Commit commit;
      try {
        commit = log.read(version);
      } catch (NoSuchFileException e) {
        findings.add(Finding.fault(log.path(version), "is missing"));
        continue;
      }
      if (commit.origin() == Commit.Origin.DAMAGED) {
        findings.add(Finding.fault(log.path(version), "has changed since it was written"));
        continue;
      }
      Commit before = commits.get(version - 1);
      if (before != null
          && commit.origin() == Commit.Origin.OURS
          && !commit.info().urnalake().previousSeal().equals(before.seal())) {
        findings.add(
            Finding.fault(
                log.path(version - 1), "is not the commit that the next one was chained to"));
      }
      commits.put(version, commit);
    }
    return commits;
  }

  private void checkFingerprints(DeltaLog journal) throws IOException {
    for (int i = 1; i < entries.size(); i++) {
      if (!entries.get(i).previous().equals(entries.get(i - 1).fingerprint())) {
        findings.add(
            Finding.fault(
                journal.path(entries.get(i).version()), "does not continue the hash chain"));
      }
    }
    for (Pin pin : lake.pins().list()) {
      if (pin.version() <= entries.get(entries.size() - 1).version()
          ? entries.stream()
              .noneMatch(
                  entry ->
                      entry.version() == pin.version()
                          && entry.fingerprint().equals(pin.fingerprint()))
          : pin.version() > journal.latestVersion()) {
        findings.add(
            Finding.fault("pin " + pin.name(), "names a version that the journal no longer has"));
      }
    }
  }

  private void checkAgainstJournal(DeltaLog log, Map<Long, Commit> commits, long named)
      throws IOException {
    for (TableState state : states(log.table())) {
      Commit commit = commits.get(state.version());
      if (commit != null && !commit.seal().equals(state.seal())) {
        findings.add(
            Finding.fault(
                log.path(state.version()), "is not the commit that the journal recorded"));
      }
    }
    for (Commit commit : commits.values()) {
      String path = log.path(commit.version());
      if (commit.origin() == Commit.Origin.FOREIGN) {
        findings.add(
            commit.version() > named
                ? Finding.fault(path, "was committed by another program")
                : Finding.note(path, "was committed by another program, and has been undone"));
      } else if (commit.version() > named) {
        findings.add(
            commit.info().urnalake().lakeVersion()
                    > new DeltaLog(lake.storage(), Journal.NAME).latestVersion() + 1
                ? Finding.fault(path, "belongs to a version that is missing from the journal")
                : Finding.note(
                    path,
                    "belongs to an operation that has not finished; if it has stopped, the next"
                        + " writer undoes it"));
      }
    }
  }

  private List<TableState> states(String table) {
    return entries.stream()
        .flatMap(entry -> Stream.ofNullable(entry.tables().get(table)))
        .distinct()
        .toList();
  }

  /** Replays a whole log, checking on the way that each checkpoint says the same. */
  private Collection<FileUse> replay(DeltaLog log) throws IOException {
    Set<Long> checkpoints = new HashSet<>(log.checkpoints());
    Map<Long, Set<DataFile>> expected = new TreeMap<>();
    Collection<FileUse> uses =
        FileUse.replay(
            log,
            entries,
            (version, files) -> {
              if (checkpoints.contains(version)) {
                expected.put(version, Set.copyOf(files));
              }
            });
    for (Map.Entry<Long, Set<DataFile>> checkpoint : expected.entrySet()) {
      if (!lists(log, checkpoint.getKey(), checkpoint.getValue())) {
        findings.add(
            Finding.fault(
                log.path(checkpoint.getKey()).replace(".json", ".checkpoint.parquet"),
                "disagrees with the commits; it can be deleted, with _last_checkpoint beside it"));
      }
    }
    return uses;
  }

  private boolean lists(DeltaLog log, long version, Set<DataFile> files) throws IOException {
    try {
      return Set.copyOf(new KernelTable(lake.storage(), log.table()).read(version).files())
          .equals(files);
    } catch (LakeException unreadable) {
      return false;
    }
  }

  private static boolean isVacuumed(FileUse use, JournalEntry head) {
    BitSet readable = (BitSet) use.versions().clone();
    readable.andNot(head.vacuumedVersions());
    return readable.isEmpty();
  }

  private Optional<Finding> checkFile(FileUse use) throws IOException {
    try {
      return Sha256.of(lake.storage().open(use.path())).equals(use.file().sha256())
          ? Optional.empty()
          : Optional.of(Finding.fault(use.path(), "has changed since it was written"));
    } catch (NoSuchFileException e) {
      return Optional.of(Finding.fault(use.path(), "is missing"));
    }
  }
}
