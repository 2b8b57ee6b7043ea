package org.urnalake.lakehouse.lake;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.urnalake.lakehouse.delta.Commit;
import org.urnalake.lakehouse.delta.DeltaLog;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.LakeException;

/**
 * Reads the lake's versions. Version N is the journal table's commit N, whose commitInfo holds the
 * entry; a commit of another program there is no version.
 */
public final class Journal {
  public static final String NAME = "journal";

  private final Storage storage;
  private final DeltaLog log;

  Journal(Storage storage) {
    this.storage = storage;
    this.log = new DeltaLog(storage, NAME);
  }

  /** The newest version, unless no lake is here yet. */
  Optional<JournalEntry> head() throws IOException {
    for (long version = log.latestVersion(); version >= 0; version--) {
      Optional<JournalEntry> entry = find(version);
      if (entry.isPresent()) {
        return entry;
      }
    }
    return Optional.empty();
  }

  /** Every version, oldest first. */
  public List<JournalEntry> entries() throws IOException {
    List<JournalEntry> entries = new ArrayList<>();
    long latest = log.latestVersion();
    for (long version = 0; version <= latest; version++) {
      find(version).ifPresent(entries::add);
    }
    return entries;
  }

  Optional<JournalEntry> find(long version) throws IOException {
    return entryOf(log.readUndamaged(version));
  }

  /** The entry in one of the journal's commits, if we wrote it. */
  public Optional<JournalEntry> entryOf(Commit commit) throws IOException {
    if (commit.origin() != Commit.Origin.OURS) {
      return Optional.empty();
    }
    JsonNode entry = requireNonNull(commit.info().urnalake().journal());
    int format = entry.path("formatVersion").asInt();
    if (format > JournalEntry.FORMAT_VERSION) {
      throw new LakeException(
          "The lake %s has format version %s, and this urnalake reads up to %s. Upgrade urnalake."
              .formatted(storage.locate(""), format, JournalEntry.FORMAT_VERSION));
    }
    return Optional.of(Json.MAPPER.treeToValue(entry, JournalEntry.class));
  }
}
