package org.urnalake.lakehouse.lake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import org.urnalake.lakehouse.delta.KernelTable;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Table;

/** Gives a table's files at a commit, and remembers them so that Kernel need not replay the log. */
final class Listings {
  private static final int CHECKSUM_LENGTH = 64;

  private final Storage storage;

  Listings(Storage storage) {
    this.storage = storage;
  }

  static String path(String seal) {
    return Lake.CACHE + "/listings/" + seal;
  }

  /** The table at a state; one with no hash of its files is taken as Kernel lists it. */
  Table read(String name, TableState state) throws IOException {
    Optional<Table> remembered = recall(state.seal());
    if (remembered.isPresent()) {
      return remembered.get();
    }
    Table table = new KernelTable(storage, name).read(state.version());
    if (!state.files().isEmpty() && !state.files().equals(TableState.hashOf(table.files()))) {
      throw new LakeException(
          "The Delta log of "
              + storage.locate(name)
              + " no longer lists the files that the journal recorded. Run `urnalake verify`.");
    }
    remember(state.seal(), table);
    return table;
  }

  private Optional<Table> recall(String seal) {
    try {
      String text = new String(storage.read(path(seal)), UTF_8);
      String json = text.substring(Math.min(CHECKSUM_LENGTH, text.length()));
      return text.startsWith(Sha256.of(seal + json))
          ? Optional.of(Json.MAPPER.readValue(json, Table.class))
          : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  void remember(String seal, Table table) {
    String json = Json.text(table);
    try {
      storage.replace(path(seal), (Sha256.of(seal + json) + json).getBytes(UTF_8));
    } catch (IOException ignored) {
      // The lake may be read-only or its disk full; the log still has the answer.
    }
  }

  void forget(String seal) {
    try {
      storage.delete(path(seal));
    } catch (IOException ignored) {
      // A stale listing is harmless, and vacuum removes it.
    }
  }
}
