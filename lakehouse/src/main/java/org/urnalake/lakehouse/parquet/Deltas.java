package org.urnalake.lakehouse.parquet;

import java.util.Arrays;

/**
 * Writes 32-bit numbers as Parquet's DELTA_BINARY_PACKED. Unlike parquet-java's writer, it takes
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

  private static int zigzag(int value) {
    return value << 1 ^ value >> 31;
  }
}
