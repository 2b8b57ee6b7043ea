package org.urnalake.lakehouse.parquet;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.apache.parquet.column.values.bitpacking.BytePacker;
import org.apache.parquet.column.values.bitpacking.Packer;

/**
 * Reads Parquet's run-length and bit-packing hybrid a run at a time, where parquet-java's decoder
 * gives one value a call. {@link PageBuffer} writes it.
 */
final class Hybrid {
  /** Packed values come in groups of this many, so a target needs as many spare places. */
  static final int GROUP = 8;

  private Hybrid() {}

  /**
   * Levels up to {@code highest}, behind their length; a column with none above 0 stores nothing.
   */
  static void readLevels(ByteBuffer in, int highest, int[] target, int count) {
    if (highest > 0) {
      int end = in.getInt() + in.position();
      read(in, Integer.SIZE - Integer.numberOfLeadingZeros(highest), target, count);
      in.position(end);
    }
  }

  static void read(ByteBuffer in, int width, int[] target, int count) {
    for (int at = 0; at < count; ) {
      int header = readVarint(in);
      if ((header & 1) == 0) {
        int value = 0;
        for (int shift = 0; shift < width; shift += Byte.SIZE) {
          value |= (in.get() & 0xFF) << shift;
        }
        int end = Math.min(count, at + (header >>> 1));
        Arrays.fill(target, at, end, value);
        at = end;
        continue;
      }
      int end = (int) Math.min(count, at + (long) GROUP * (header >>> 1));
      unpack(in, width, target, at, end);
      at = end;
    }
  }

  /** Bit-packed values, up to the end of the group that has the last one wanted. */
  static void unpack(ByteBuffer in, int width, int[] target, int from, int to) {
    if (width == 0) {
      Arrays.fill(target, from, to, 0);
      return;
    }
    BytePacker packer = Packer.LITTLE_ENDIAN.newBytePacker(width);
    int position = in.position();
    for (int at = from; at < to; at += GROUP, position += width) {
      packer.unpack8Values(in, position, target, at);
    }
    in.position(position);
  }

  static int readVarint(ByteBuffer in) {
    int value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = in.get();
      value |= (next & 0x7F) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }
}
