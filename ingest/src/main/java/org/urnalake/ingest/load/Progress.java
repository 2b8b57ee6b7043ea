package org.urnalake.ingest.load;

import org.urnalake.ingest.source.Rejection;

/** Hears of a load as it goes, from any thread. */
public interface Progress {
  Progress SILENT = new Progress() {};

  /** The amount of work ahead has grown, in the same unit as {@link #advanced}. */
  default void expected(long more) {}

  default void advanced(long done) {}

  default void rejected(Rejection rejection) {}

  /** Another writer has the lake, and must finish first. */
  default void waiting() {}
}
