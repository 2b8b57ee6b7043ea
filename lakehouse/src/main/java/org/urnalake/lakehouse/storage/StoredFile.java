package org.urnalake.lakehouse.storage;

import java.time.Instant;

/** A file as a listing shows it. */
public record StoredFile(String path, long size, Instant modified) {
  /** Whether this is a file that a writer began and never published. */
  public boolean isUnfinished() {
    return name().matches("\\.[-0-9a-f]{36}\\.tmp");
  }

  public String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }
}
