package org.urnalake.lakehouse.lake;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.urnalake.lakehouse.delta.Commit;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.LakeException;

/** Finds commits that the journal does not name: a crashed operation's, or another program's. */
final class Strays {
  private Strays() {}

  /** The newest commit of each table that is ahead of a version, the journal included. */
  static Map<String, Commit> find(Snapshot head, boolean overrule) throws IOException {
    Storage storage = head.storage();
    Map<String, Commit> newest = new TreeMap<>();
    long nextVersion = new DeltaLog(storage, Journal.NAME).latestVersion() + 1;
    Set<String> tables = new TreeSet<>(storage.folders());
    tables.addAll(head.entry().tables().keySet());
    for (String table : tables) {
      DeltaLog log = new DeltaLog(storage, table);
      long known = head.state(table).version();
      long latest = log.latestVersion();
      if (known < 0 && (latest < 0 || isNeighbour(log))) {
        continue;
      }
      if (known >= 0) {
        log.readUndamaged(known);
      }
      for (long version = known + 1; version <= latest; version++) {
        Commit commit = log.readUndamaged(version);
        if (!overrule) {
          refuseUnlessCrashed(head, log, commit, nextVersion);
        }
        newest.put(table, commit);
      }
    }
    return newest;
  }

  /** Whether a table merely shares the lake's folder. */
  private static boolean isNeighbour(DeltaLog log) throws IOException {
    return !log.table().equals(Journal.NAME)
        && log.read(log.versions().get(0)).origin() != Commit.Origin.OURS;
  }

  private static void refuseUnlessCrashed(
      Snapshot head, DeltaLog log, Commit commit, long nextVersion) throws IOException {
    String file = head.storage().locate(log.path(commit.version()));
    String remedy = "run `urnalake restore " + head.version() + " --force`";
    if (commit.origin() == Commit.Origin.FOREIGN) {
      throw new LakeException(
          "Another program committed %s, so urnalake will not write; reading still works. To undo that commit and go on, %s."
              .formatted(file, remedy));
    }
    long version = commit.info().urnalake().lakeVersion();
    if (version > nextVersion) {
      throw new LakeException(
          "%s belongs to lake version %s, but the journal ends at %s. Put the journal's missing commits back from a copy of the lake; or, to give those versions up, %s."
              .formatted(file, version, head.version(), remedy));
    }
  }
}
