package org.urnalake.lakehouse.lake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Optional;
import org.urnalake.lakehouse.delta.KernelTable;
import org.urnalake.lakehouse.storage.Cache;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Table;

/** Gives a table's files at a commit, and remembers them so that Kernel need not replay the log. */
final class Listings {
  private final Storage storage;
  private final Cache cache;

  Listings(Storage storage) {
    this.storage = storage;
    this.cache = new Cache(storage, "listings");
  }

  /** The table at a state; one with no hash of its files is taken as Kernel lists it. */
  Table read(String name, TableState state) throws IOException {
    Optional<byte[]> remembered = cache.get(state.seal());
    if (remembered.isPresent()) {
      return Json.MAPPER.readValue(remembered.get(), Table.class);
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

  void remember(String seal, Table table) {
    cache.put(seal, Json.text(table).getBytes(UTF_8));
  }

  void forget(String seal) {
    cache.remove(seal);
  }
}
