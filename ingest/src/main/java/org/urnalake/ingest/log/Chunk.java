package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.CRC32;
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

  public byte[] copy() {
    return Arrays.copyOf(array, size);
  }

  /** Up to {@code most} bytes from the start, as Latin-1. */
  public String start(int most) {
    return new String(array, 0, Math.min(size, most), ISO_8859_1);
  }

  public long crc32() {
    CRC32 crc = new CRC32();
    crc.update(array, 0, size);
    return crc.getValue();
  }

  public String sha256() {
    return Sha256.of(ByteBuffer.wrap(array, 0, size));
  }
}
