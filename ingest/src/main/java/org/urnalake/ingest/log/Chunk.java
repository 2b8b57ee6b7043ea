package org.urnalake.ingest.log;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.urnalake.lakehouse.storage.Sha256;

/** The first {@code size} bytes of an array that may be longer, and may be used again. */
public final class Chunk {
  private final byte[] array;
  private final int size;

  public Chunk(byte[] array, int size) {
    this.array = array;
    this.size = size;
  }

  public static Chunk of(byte[] array) {
    return new Chunk(array, array.length);
  }

  public byte[] array() {
    return array;
  }

  public int size() {
    return size;
  }

  /** A copy of up to {@code most} bytes from the start. */
  public byte[] copy(int most) {
    return Arrays.copyOf(array, Math.min(size, most));
  }

  public String sha256() {
    return Sha256.of(ByteBuffer.wrap(array, 0, size));
  }
}
