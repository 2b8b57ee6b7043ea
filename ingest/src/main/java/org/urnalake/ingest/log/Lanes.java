package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Reads, compares and writes bytes eight at a time. */
final class Lanes {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  /** One in each byte. */
  private static final long ONES = 0x0101010101010101L;

  private static final long HIGH_BITS = ONES << 7;

  private static final long GOLDEN = 0x9E3779B97F4A7C15L;

  private static final long ZERO_TIME = at("00:00:00".getBytes(US_ASCII), 0);
  private static final long TIME_COLONS = 0x0000FF0000FF0000L;

  private Lanes() {}

  static long at(byte[] bytes, int index) {
    return (long) LONGS.get(bytes, index);
  }

  static void put(byte[] bytes, int index, long word) {
    LONGS.set(bytes, index, word);
  }

  static int intAt(byte[] bytes, int index) {
    return (int) INTS.get(bytes, index);
  }

  static void putInt(byte[] bytes, int index, int value) {
    INTS.set(bytes, index, value);
  }

  /** The index of the first tab, line feed or lower byte, or {@code to}. */
  static int endOfField(byte[] bytes, int from, int to) {
    int at = from;
    for (; at + Long.BYTES <= to; at += Long.BYTES) {
      long word = at(bytes, at);
      long low = (word - ('\n' + 1) * ONES) & ~word & HIGH_BITS;
      if (low != 0) {
        return at + (Long.numberOfTrailingZeros(low) >>> 3);
      }
    }
    while (at < to && (bytes[at] & 0xFF) > '\n') {
      at++;
    }
    return at;
  }

  /** Whether two arrays have the same bytes from an index each. They must fit. */
  static boolean equal(byte[] one, int oneFrom, byte[] other, int otherFrom, int length) {
    int last = length - Long.BYTES;
    if (last < 0 || last > 3 * Long.BYTES) {
      return Arrays.equals(one, oneFrom, oneFrom + length, other, otherFrom, otherFrom + length);
    }
    // Four overlapping words cover a short run with no loop.
    int second = Math.min(last, Long.BYTES);
    int third = Math.min(last, 2 * Long.BYTES);
    return ((at(one, oneFrom) ^ at(other, otherFrom))
            | (at(one, oneFrom + second) ^ at(other, otherFrom + second))
            | (at(one, oneFrom + third) ^ at(other, otherFrom + third))
            | (at(one, oneFrom + last) ^ at(other, otherFrom + last)))
        == 0;
  }

  static int hash(byte[] bytes, int from, int to) {
    long hash = (long) to - from;
    if (to - from < Long.BYTES) {
      for (int at = from; at < to; at++) {
        hash = hash << 8 | (bytes[at] & 0xFF);
      }
    } else {
      for (int at = from; at < to - Long.BYTES; at += Long.BYTES) {
        hash = Long.rotateLeft(hash, 23) + at(bytes, at) * GOLDEN;
      }
      hash = Long.rotateLeft(hash, 23) + at(bytes, to - Long.BYTES);
    }
    return (int) (((hash ^ (hash >>> 32)) * GOLDEN) >>> 32);
  }

  /**
   * Rewrites a range of UTF-8 as Latin-1 at the start of its array, and returns the new length; or
   * -1 if it is not UTF-8, or has a character that Latin-1 lacks.
   */
  static int narrow(byte[] bytes, int from, int to) {
    int size = 0;
    for (int at = from; at < to; ) {
      // Once the output is a word behind, a whole word can be copied without losing input.
      while (at - size >= Long.BYTES && at + Long.BYTES < to) {
        long word = at(bytes, at);
        put(bytes, size, word);
        if ((word & HIGH_BITS) != 0) {
          int plain = Long.numberOfTrailingZeros(word & HIGH_BITS) >>> 3;
          at += plain;
          size += plain;
          break;
        }
        at += Long.BYTES;
        size += Long.BYTES;
      }
      byte first = bytes[at++];
      if (first >= 0) {
        bytes[size++] = first;
      } else if ((first & 0xFE) == 0xC2 && at < to && (bytes[at] & 0xC0) == 0x80) {
        bytes[size++] = (byte) (first << 6 | (bytes[at++] & 0x3F));
      } else {
        return -1;
      }
    }
    return size;
  }

  /** The seconds since midnight of {@code HH:MM:SS}, or -1 if it is anything else. */
  static int parseTime(long text) {
    long digits = text ^ ZERO_TIME;
    if (((digits | (digits + 0x76 * ONES)) & HIGH_BITS) != 0 || (digits & TIME_COLONS) != 0) {
      return -1;
    }
    long pairs = digits * 10 + (digits >>> 8);
    int hour = (int) pairs & 0xFF;
    int minute = (int) (pairs >>> 24) & 0xFF;
    int second = (int) (pairs >>> 48) & 0xFF;
    return hour < 24 && minute < 60 && second < 60 ? hour * 3600 + minute * 60 + second : -1;
  }

  static long printTime(int secondOfDay) {
    int minutes = secondOfDay / 60;
    long pairs = minutes / 60 | (long) (minutes % 60) << 24 | (long) (secondOfDay % 60) << 48;
    // Below 100, multiplying by 103/1024 divides by ten.
    long tens = ((pairs * 103) >>> 10) & 0x000F00000F00000FL;
    return ZERO_TIME | tens | (pairs - 10 * tens) << 8;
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
