package org.urnalake.query.engine;

import org.jspecify.annotations.Nullable;

/**
 * What a query may use.
 *
 * @param memory in bytes; beyond it, work spills to disk. Null leaves DuckDB's default
 */
public record Resources(int threads, @Nullable Long memory) {
  public static final Resources ALL =
      new Resources(Runtime.getRuntime().availableProcessors(), null);
}
