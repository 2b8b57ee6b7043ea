package org.urnalake.ingest.source;

import java.io.IOException;
import java.io.InputStream;
import org.urnalake.ingest.log.Chunk;

/** An array that is used for one file after another, and so stays in the processor's cache. */
final class Buffer {
  /** The JDK reads through a copy outside the heap, which should stay in that cache too. */
  private static final int PIECE = 1 << 17;

  private byte[] array = {};

  /** The array, with room for this many bytes. What it held is lost. */
  byte[] reserve(int size) {
    if (array.length < size) {
      array = new byte[size + size / 4];
    }
    return array;
  }

  /** Reads as many bytes as a stream should have, or fewer if it ends first. */
  Chunk fill(InputStream in, int size) throws IOException {
    reserve(size);
    int filled = 0;
    for (int count;
        filled < size && (count = in.read(array, filled, Math.min(PIECE, size - filled))) >= 0; ) {
      filled += count;
    }
    return new Chunk(array, filled);
  }
}
