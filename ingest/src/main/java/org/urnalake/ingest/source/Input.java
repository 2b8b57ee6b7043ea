package org.urnalake.ingest.source;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Chunk;

/**
 * One file to load, not yet read.
 *
 * @param source the file on disk that is, or holds, this one
 * @param name its own name; for a file unpacked from a package, the package's
 * @param folder for such a file, its place in the package, ending in a slash; else empty
 * @param uf the state that the name of the file, its zip or its folder gives
 */
public record Input(
    String source,
    String name,
    String folder,
    @Nullable TseName tseName,
    @Nullable String uf,
    long size,
    Content content) {
  /** Reads the bytes, as often as asked. */
  interface Content {
    Chunk read(Buffer buffer) throws IOException, BadInput;
  }

  Payload read(Buffer buffer) throws BadInput {
    try {
      return Payload.of(content.read(buffer));
    } catch (IOException e) {
      throw Inputs.unreadable(e);
    }
  }

  static int withinLimit(long size) throws BadInput {
    if (size > Unpacker.MOST_BYTES) {
      throw BadInput.overLimit("bytes", Unpacker.MOST_BYTES);
    }
    return (int) Math.max(0, size);
  }

  /** A member of this file, as a user would look for it. */
  public String where(String path) {
    return Rejection.where(source, name, folder + path);
  }

  public Rejection rejected(String path, @Nullable String sha256, BadInput cause) {
    return new Rejection(source, name, folder + path, sha256, cause.explanation());
  }
}
