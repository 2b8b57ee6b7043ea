package org.urnalake.lakehouse.lake;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.urnalake.lakehouse.storage.LocalStorage;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.LakeException;

/** A folder of Delta tables with one history. Reading takes no lock and needs no write access. */
public final class Lake {

  private final Storage storage;
  private final Clock clock;

  public Lake(Storage storage, Clock clock) {
    this.storage = storage;
    this.clock = clock;
  }

  public static Lake at(Path folder) {
    return new Lake(new LocalStorage(folder), Clock.system(ZoneId.systemDefault()));
  }

  public Storage storage() {
    return storage;
  }

  public Clock clock() {
    return clock;
  }

  public Journal journal() {
    return new Journal(storage);
  }

  public Pins pins() {
    return new Pins(this);
  }

  Listings listings() {
    return new Listings(storage);
  }

  public boolean exists() throws IOException {
    return journal().head().isPresent();
  }

  public Snapshot latest() throws IOException {
    return new Snapshot(this, journal().head().orElseThrow(this::missing), Map.of());
  }

  /** The refusal for a folder that holds no lake. */
  public LakeException missing() {
    return new LakeException(
        "There is no lake in "
            + storage.locate("")
            + ". Name one with --lake, or make one with `urnalake ingest` or `urnalake demo`.");
  }

  public Snapshot at(long version) throws IOException {
    JournalEntry head = latest().entry();
    Optional<JournalEntry> entry =
        version < 0 || version > head.version() ? Optional.empty() : journal().find(version);
    if (entry.isEmpty()) {
      throw new LakeException(
          "The lake has no version %s; its newest is %s. See `urnalake history`."
              .formatted(version, head.version()));
    }
    if (head.vacuumedVersions().get((int) version)) {
      throw new LakeException(
          "Version %s cannot be read: vacuum has deleted some of its files. `urnalake history` shows which versions are readable, and `urnalake pin` keeps one so."
              .formatted(version));
    }
    return new Snapshot(this, entry.get(), Map.of());
  }

  /** The version that a number, a pin's name or a time means. */
  public Snapshot asOf(String reference) throws IOException {
    String text = reference.strip();
    if (text.matches("[vV]?\\d{1,18}")) {
      return at(Long.parseLong(text.replaceFirst("[vV]", "")));
    }
    Optional<Instant> time = Moments.parse(text, clock);
    if (time.isPresent()) {
      return at(time.get());
    }
    return at(
        pins()
            .find(text)
            .orElseThrow(
                () ->
                    new LakeException(
                        "'%s' is no version, pin or time. Write a number from `urnalake history`, a name from `urnalake pin`, or a time such as 2026-10-04 17:00, 04/10/2026 or '2 hours ago'."
                            .formatted(text)))
            .version());
  }

  /** The version that was the newest at a time, by the times that the journal recorded. */
  public Snapshot at(Instant time) throws IOException {
    List<JournalEntry> entries = journal().entries();
    for (int i = entries.size() - 1; i >= 0; i--) {
      if (!entries.get(i).time().isAfter(time)) {
        return at(entries.get(i).version());
      }
    }
    throw entries.isEmpty()
        ? missing()
        : new LakeException(
            "The lake did not exist at %s; it was made at %s. Give a later time."
                .formatted(time, entries.get(0).time()));
  }

  /**
   * Becomes the lake's one writer, and rolls back what a crashed one left.
   *
   * @param onWait runs if another writer must finish first
   */
  public LakeWriter write(Runnable onWait) throws IOException {
    return LakeWriter.open(this, onWait, false);
  }

  /** Like {@link #write}, but undoes other programs' commits where that would refuse them. */
  public LakeWriter writeOverruling(Runnable onWait) throws IOException {
    return LakeWriter.open(this, onWait, true);
  }
}
