package org.urnalake.lakehouse.delta;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.LakeException;

/** The commit files of one table. Reading them needs no Kernel, which is slow to start. */
public final class DeltaLog {
  private static final Pattern COMMIT = Pattern.compile("(\\d{20})\\.json");
  private static final Pattern CHECKPOINT = Pattern.compile("(\\d{20})\\.checkpoint\\.parquet");

  private final Storage storage;
  private final String table;

  public DeltaLog(Storage storage, String table) {
    this.storage = storage;
    this.table = table;
  }

  public String table() {
    return table;
  }

  /** The versions that have a commit file, in ascending order. */
  public List<Long> versions() throws IOException {
    return numbered(COMMIT);
  }

  /** The newest version, or -1 if there is no commit. */
  public long latestVersion() throws IOException {
    List<Long> versions = versions();
    return versions.isEmpty() ? -1 : versions.get(versions.size() - 1);
  }

  public List<Long> checkpoints() throws IOException {
    return numbered(CHECKPOINT);
  }

  private List<Long> numbered(Pattern name) throws IOException {
    return storage.list(table + "/_delta_log").stream()
        .map(file -> name.matcher(file.name()))
        .filter(Matcher::matches)
        .map(match -> Long.valueOf(match.group(1)))
        .toList();
  }

  /** The path in the lake of a version's commit file. */
  public String path(long version) {
    String digits = Long.toString(version);
    return table + "/_delta_log/" + "0".repeat(20 - digits.length()) + digits + ".json";
  }

  public Commit read(long version) throws IOException {
    return new Commit(version, storage.read(path(version)));
  }

  /** A commit that is whole, whoever wrote it. */
  public Commit readUndamaged(long version) throws IOException {
    String fault;
    try {
      Commit commit = read(version);
      if (commit.origin() != Commit.Origin.DAMAGED) {
        return commit;
      }
      fault = " has changed since it was written";
    } catch (NoSuchFileException e) {
      fault = " is missing";
    }
    throw new LakeException(
        storage.locate(path(version))
            + fault
            + ". Run `urnalake verify`, and put damaged files back from a copy of the lake.");
  }
}
