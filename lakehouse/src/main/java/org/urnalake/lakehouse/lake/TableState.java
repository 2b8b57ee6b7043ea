package org.urnalake.lakehouse.lake;

import static java.util.stream.Collectors.joining;

import java.util.Collection;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.table.DataFile;

/**
 * Where a lake version finds one table.
 *
 * @param seal of the table's commit {@code version}
 * @param files a hash of the data files' paths and hashes
 * @param live false for a table that the lake does not have at this version
 */
public record TableState(long version, String seal, String files, boolean live) {
  static final TableState NONE = new TableState(-1, "", "", false);

  public static String hashOf(Collection<DataFile> files) {
    return Sha256.of(
        files.stream()
            .map(file -> file.sha256() + "  " + file.path() + "\n")
            .sorted()
            .collect(joining()));
  }
}
