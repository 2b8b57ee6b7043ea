package org.urnalake.ingest.log;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Reads and compares bytes eight at a time. */
final class Words {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** One in each byte. */
  static final long ONES = 0x0101010101010101L;

  static final long HIGH_BITS = ONES << 7;

  private Words() {}

  static long at(byte[] bytes, int index) {
    return (long) LONGS.get(bytes, index);
  }

  static void put(byte[] bytes, int index, long word) {
    LONGS.set(bytes, index, word);
  }

  /** The index of a byte's first occurrence, or {@code to}. */
  static int indexOf(byte[] bytes, char wanted, int from, int to) {
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long differences = at(bytes, at) ^ (wanted * ONES);
      long zeros = (differences - ONES) & ~differences & HIGH_BITS;
      if (zeros != 0) {
        return at + (Long.numberOfTrailingZeros(zeros) >>> 3);
      }
    }
    while (at < to && bytes[at] != wanted) {
      at++;
    }
    return at;
  }

  static int hash(byte[] bytes, int from, int to) {
    long hash = (long) to - from;
    if (to - from < Long.BYTES) {
      for (int at = from; at < to; at++) {
        hash = hash << 8 | (bytes[at] & 0xFF);
      }
      return (int) mix(hash);
    }
    for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
      hash = mix(hash ^ at(bytes, at));
    }
    return (int) mix(mix(hash ^ at(bytes, to - Long.BYTES)));
  }

  private static long mix(long value) {
    long product = value * 0x9E3779B97F4A7C15L;
    return product ^ (product >>> 32);
  }

  /** The value of eight upper-case hex digits, or -1 if they are anything else. */
  static long parseHex(long digits) {
    long nibbles = (digits & (0x0F * ONES)) + 9 * ((digits >>> 6) & ONES);
    if ((nibbles & ~(0x0F * ONES)) != 0 || spell(nibbles) != digits) {
      return -1;
    }
    long value = Long.reverseBytes(nibbles);
    value = (value | value >>> 4) & 0x00FF00FF00FF00FFL;
    value = (value | value >>> 8) & 0x0000FFFF0000FFFFL;
    return (value | value >>> 16) & 0xFFFFFFFFL;
  }

  /** The eight upper-case hex digits of the low 32 bits. */
  static long printHex(long value) {
    long nibbles = value & 0xFFFFFFFFL;
    nibbles = (nibbles | nibbles << 16) & 0x0000FFFF0000FFFFL;
    nibbles = (nibbles | nibbles << 8) & 0x00FF00FF00FF00FFL;
    return spell(Long.reverseBytes((nibbles | nibbles << 4) & (0x0F * ONES)));
  }

  private static long spell(long nibbles) {
    long letters = ((nibbles + 6 * ONES) >>> 4) & ONES;
    return nibbles + '0' * ONES + 7 * letters;
  }
}
