package org.urnalake.lakehouse.parquet;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.apache.parquet.column.values.bitpacking.BytePacker;
import org.apache.parquet.column.values.bitpacking.Packer;
import org.urnalake.lakehouse.rows.Runs;

/**
 * The bytes of one page as they are built, reused from page to page.
 *
 * <p>It writes Parquet's run-length and bit-packing hybrid itself because parquet-java's encoder
 * takes one value a call, while most of our columns are long runs that a vectorised comparison
 * crosses at once.
 */
final class PageBuffer {
  private static final int GROUP = Hybrid.GROUP;
  private static final int SHORTEST_RUN = 32;

  private ByteBuffer bytes = ByteBuffer.allocate(0);

  void clear() {
    bytes.clear();
  }

  byte[] array() {
    return bytes.array();
  }

  int size() {
    return bytes.position();
  }

  /** The little-endian buffer, with room for {@code more} further bytes. */
  ByteBuffer reserve(int more) {
    if (bytes.remaining() < more) {
      int capacity = Math.max(size() + more, bytes.capacity() * 3 / 2);
      bytes = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN).put(bytes.flip());
    }
    return bytes;
  }

  /** Repetition or definition levels, behind their length. */
  void putLevels(int[] levels, int count, int width) {
    putBehindLength(() -> putHybrid(levels, count, width));
  }

  /** The same level, of at most 8 bits, for every value. */
  void putSameLevels(int level, int count) {
    putBehindLength(() -> putRun(level, count, 1));
  }

  private void putBehindLength(Runnable content) {
    int start = size();
    reserve(Integer.BYTES).putInt(0);
    content.run();
    bytes.putInt(start, size() - start - Integer.BYTES);
  }

  /** Numbers as they are, in 32 bits if {@code narrow} and else in 64. */
  void putPlain(long[] values, int from, int to, boolean narrow) {
    reserve((to - from) * Long.BYTES);
    if (narrow) {
      for (int i = from; i < to; i++) {
        bytes.putInt((int) values[i]);
      }
    } else {
      bytes.asLongBuffer().put(values, from, to - from);
      bytes.position(size() + (to - from) * Long.BYTES);
    }
  }

  /** Dictionary codes, in whole bytes: ZSTD finds repeated sequences only if they are aligned. */
  void putCodes(int[] codes, int count, int dictionarySize) {
    putHybrid(codes, count, putCodeWidth(dictionarySize));
  }

  /** The same, for codes that each stand for a run. */
  void putCodeRuns(int[] codes, int[] lengths, int count, int dictionarySize) {
    int width = putCodeWidth(dictionarySize);
    for (int run = 0; run < count; run++) {
      putRun(codes[run], lengths[run], width);
    }
  }

  private int putCodeWidth(int dictionarySize) {
    int width = dictionarySize <= 1 << 8 ? 8 : dictionarySize <= 1 << 16 ? 16 : 24;
    reserve(1).put((byte) width);
    return width;
  }

  private void putHybrid(int[] values, int count, int width) {
    int pending = 0;
    int at = 0;
    while (at + SHORTEST_RUN <= count) {
      int run = values[at] == values[at + SHORTEST_RUN - 1] ? Runs.end(values, at, count) - at : 0;
      if (run < SHORTEST_RUN) {
        at += GROUP;
        continue;
      }
      putGroups(values, pending, at, width);
      putRun(values[at], run, width);
      at += run;
      pending = at;
    }
    putGroups(values, pending, count, width);
  }

  private void putRun(int value, int count, int width) {
    putVarint(count << 1);
    for (int shift = 0; shift < width; shift += Byte.SIZE) {
      reserve(1).put((byte) (value >>> shift));
    }
  }

  private void putGroups(int[] values, int from, int to, int width) {
    if (from < to) {
      putVarint(((to - from + GROUP - 1) / GROUP) << 1 | 1);
      putPacked(values, from, to, width);
    }
  }

  /** Values of {@code width} bits each, padded with zeros to a multiple of eight values. */
  void putPacked(int[] values, int from, int to, int width) {
    BytePacker packer = Packer.LITTLE_ENDIAN.newBytePacker(width);
    byte[] target = reserve(((to - from) / GROUP + 1) * width).array();
    int position = size();
    int at = from;
    for (; at + GROUP <= to; at += GROUP, position += width) {
      packer.pack8Values(values, at, target, position);
    }
    if (at < to) {
      packer.pack8Values(
          Arrays.copyOf(Arrays.copyOfRange(values, at, to), GROUP), 0, target, position);
      position += width;
    }
    bytes.position(position);
  }

  /** An unsigned number. */
  void putVarint(int value) {
    int rest = value;
    for (; (rest & ~0x7F) != 0; rest >>>= 7) {
      reserve(1).put((byte) (rest | 0x80));
    }
    reserve(1).put((byte) rest);
  }
}
