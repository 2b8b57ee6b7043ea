package org.urnalake.lakehouse.parquet;

import java.nio.ByteBuffer;
import java.util.Arrays;

/**
 * Writes and reads 32-bit numbers as Parquet's DELTA_BINARY_PACKED. Unlike parquet-java, it takes
 * them in bulk and rounds their widths up to whole bytes, which ZSTD then codes by frequency.
 */
final class Deltas {
  private static final int BLOCK = 128;
  private static final int MINIBLOCKS = 4;
  private static final int MINIBLOCK = BLOCK / MINIBLOCKS;

  private Deltas() {}

  static void put(int[] values, int count, PageBuffer page) {
    page.putVarint(BLOCK);
    page.putVarint(MINIBLOCKS);
    page.putVarint(count);
    page.putVarint(zigzag(values[0]));
    int[] block = new int[BLOCK];
    for (int from = 1; from < count; from += BLOCK) {
      putBlock(values, from, Math.min(BLOCK, count - from), block, page);
    }
  }

  /** A difference may overflow: readers add it back with the same wrap-around. */
  private static void putBlock(int[] values, int from, int count, int[] block, PageBuffer page) {
    int least = Integer.MAX_VALUE;
    for (int i = 0; i < count; i++) {
      block[i] = values[from + i] - values[from + i - 1];
      least = Math.min(least, block[i]);
    }
    Arrays.fill(block, count, BLOCK, least);
    page.putVarint(zigzag(least));
    int widths = page.size();
    page.reserve(MINIBLOCKS).putInt(0);
    for (int start = 0; start < count; start += MINIBLOCK) {
      int bits = 0;
      for (int i = start; i < start + MINIBLOCK; i++) {
        block[i] -= least;
        bits |= block[i];
      }
      int width = Integer.SIZE - (Integer.numberOfLeadingZeros(bits) & -Byte.SIZE);
      page.array()[widths++] = (byte) width;
      if (width > 0) {
        page.putPacked(block, start, start + MINIBLOCK, width);
      }
    }
  }

  /** Reads {@code count} values, of any widths. */
  static void read(ByteBuffer in, long[] target, int count) {
    int blockSize = Hybrid.readVarint(in);
    byte[] widths = new byte[Hybrid.readVarint(in)];
    int[] miniblock = new int[blockSize / widths.length];
    if (Hybrid.readVarint(in) != count) {
      throw new IllegalArgumentException("a page has another length than its header says");
    }
    int value = unzigzag(Hybrid.readVarint(in));
    target[0] = value;
    for (int at = 1; at < count; ) {
      int least = unzigzag(Hybrid.readVarint(in));
      in.get(widths);
      for (int part = 0; part < widths.length && at < count; part++) {
        Hybrid.unpack(in, widths[part], miniblock, 0, miniblock.length);
        int size = Math.min(miniblock.length, count - at);
        for (int i = 0; i < size; i++) {
          value += least + miniblock[i];
          target[at + i] = value;
        }
        at += size;
      }
    }
  }

  private static int zigzag(int value) {
    return value << 1 ^ value >> 31;
  }

  private static int unzigzag(int value) {
    return value >>> 1 ^ -(value & 1);
  }
}
