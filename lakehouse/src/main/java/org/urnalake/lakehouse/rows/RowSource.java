package org.urnalake.lakehouse.rows;

import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Rows that are made only when asked for. */
public interface RowSource extends Closeable {
  /** The next rows, or null after the last. */
  @Nullable Rows next() throws IOException;
}
