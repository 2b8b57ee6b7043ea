package org.urnalake.ingest.source;

import org.jspecify.annotations.Nullable;

/**
 * A file, or the part of one at {@code path}, that could not be read.
 *
 * @param sha256 of the whole file, if it could be read at all
 */
public record Rejection(
    String source, String name, String path, @Nullable String sha256, String cause) {
  /** The file as a user would look for it. */
  public String where() {
    return where(source, name, path);
  }

  static String where(String source, String name, String path) {
    String file = source.contains(name) ? source : source + ": " + name;
    return path.isEmpty() || source.contains(path) ? file : file + "/" + path;
  }
}
