package org.urnalake.lakehouse.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.CRC32C;

/**
 * Results that can be computed again, kept in the lake under keys that name their content. It never
 * fails: what is damaged, missing or cannot be written is simply not there.
 */
public final class Cache {
  public static final String FOLDER = "_cache";

  private static final int CHECKSUM_BYTES = Long.BYTES;

  private final Storage storage;
  private final String shelf;

  public Cache(Storage storage, String shelf) {
    this.storage = storage;
    this.shelf = FOLDER + "/" + shelf + "/";
  }

  public Optional<byte[]> get(String key) {
    try {
      byte[] stored = storage.read(shelf + key);
      byte[] value = Arrays.copyOf(stored, Math.max(0, stored.length - CHECKSUM_BYTES));
      boolean whole =
          Arrays.equals(
              checksum(key, value), Arrays.copyOfRange(stored, value.length, stored.length));
      return whole ? Optional.of(value) : Optional.empty();
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  public void put(String key, byte[] value) {
    try (NewFile file = storage.create(shelf + key)) {
      file.write(value);
      file.write(checksum(key, value));
      file.publishReplacing();
    } catch (IOException ignored) {
      // The lake may be read-only, or its disk full.
    }
  }

  public void remove(String key) {
    try {
      storage.delete(shelf + key);
    } catch (IOException ignored) {
      // A stale entry is harmless.
    }
  }

  private static byte[] checksum(String key, byte[] value) {
    CRC32C crc = new CRC32C();
    crc.update(key.getBytes(UTF_8));
    crc.update(value);
    return ByteBuffer.allocate(CHECKSUM_BYTES).putLong(crc.getValue()).array();
  }
}
