package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Numbers distinct runs of Latin-1 bytes in order of arrival, and interprets each only once.
 *
 * <p>Most runs occur once in a log, so finding one is a matter of cache misses. Each is therefore
 * one <em>entry</em> in a single array, with all that a lookup needs before its bytes; and entries
 * lie in order of arrival, which is the order in which later logs tend to have them too.
 */
final class Interner<T extends @Nullable Object> {
  /** An entry that no bytes match. */
  static final int NO_ENTRY = 0;

  /**
   * Where an entry has its run's length, its number, the entry that last came after it, and the
   * run.
   */
  private static final int LENGTH = 0;

  private static final int NUMBER = 4;
  private static final int SUCCESSOR = 8;
  private static final int RUN = 12;

  private static final int BYTES_PER_VALUE = 200;
  private static final int FIRST_CAPACITY = 256;

  private final Function<String, T> interpret;
  private final ToIntFunction<T> summarize;
  private T[] values;

  /** A few bits for each value, which a pass over all lines can test without fetching the value. */
  private short[] summaries = new short[FIRST_CAPACITY];

  private int[] entryOfNumber = new int[FIRST_CAPACITY];
  private int size;

  private byte[] entries = new byte[RUN];
  private int end = RUN;

  /** Entries by hash, with open addressing. */
  private int[] slots = new int[4 * FIRST_CAPACITY];

  Interner(IntFunction<T[]> array, Function<String, T> interpret, ToIntFunction<T> summarize) {
    this.summarize = summarize;
    this.values = array.apply(FIRST_CAPACITY);
    this.interpret = interpret;
  }

  int number(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    return numberAt(entry(bytes, 0, bytes.length));
  }

  /** The entry of some bytes, which is made if they are new. */
  int entry(byte[] bytes, int from, int to) {
    int slot = slot(bytes, from, to);
    return slots[slot] != NO_ENTRY ? slots[slot] : add(bytes, from, to, slot);
  }

  /** The same, noting that it came after another. */
  int entryAfter(int previous, byte[] bytes, int from, int to) {
    int entry = entry(bytes, from, to);
    Lanes.putInt(entries, previous + SUCCESSOR, entry);
    return entry;
  }

  /** A guess at what comes after an entry. */
  int successorOf(int entry) {
    return Lanes.intAt(entries, entry + SUCCESSOR);
  }

  int numberAt(int entry) {
    return Lanes.intAt(entries, entry + NUMBER);
  }

  /** Whether an entry's run stands at an index. It must fit there. */
  boolean standsAt(int entry, byte[] bytes, int from) {
    return entry != NO_ENTRY && Lanes.equal(entries, entry + RUN, bytes, from, lengthAt(entry));
  }

  int lengthAt(int entry) {
    return Lanes.intAt(entries, entry + LENGTH);
  }

  private int slot(byte[] bytes, int from, int to) {
    int mask = slots.length - 1;
    int slot = Lanes.hash(bytes, from, to) & mask;
    for (int entry; (entry = slots[slot]) != NO_ENTRY; slot = (slot + 1) & mask) {
      if (lengthAt(entry) == to - from && standsAt(entry, bytes, from)) {
        break;
      }
    }
    return slot;
  }

  private int add(byte[] bytes, int from, int to, int slot) {
    int number = size++;
    int entry = end;
    values[number] = interpret.apply(new String(bytes, from, to - from, ISO_8859_1));
    summaries[number] = (short) summarize.applyAsInt(values[number]);
    entryOfNumber[number] = entry;
    slots[slot] = entry;
    end = entry + RUN + to - from;
    if (end > entries.length) {
      entries = Arrays.copyOf(entries, end + end / 2);
    }
    Lanes.putInt(entries, entry + LENGTH, to - from);
    Lanes.putInt(entries, entry + NUMBER, number);
    System.arraycopy(bytes, from, entries, entry + RUN, to - from);
    if (size == values.length) {
      grow();
    }
    return entry;
  }

  private void grow() {
    values = Arrays.copyOf(values, 2 * size);
    summaries = Arrays.copyOf(summaries, 2 * size);
    entryOfNumber = Arrays.copyOf(entryOfNumber, 2 * size);
    slots = new int[4 * values.length];
    for (int number = 0; number < size; number++) {
      int run = entryOfNumber[number] + RUN;
      slots[slot(entries, run, run + length(number))] = entryOfNumber[number];
    }
  }

  T value(int number) {
    return values[number];
  }

  int summary(int number) {
    return summaries[number];
  }

  int length(int number) {
    return lengthAt(entryOfNumber[number]);
  }

  /** Copies a run to an index, and returns where it ends there. */
  int copy(int number, byte[] target, int at) {
    int length = length(number);
    System.arraycopy(entries, entryOfNumber[number] + RUN, target, at, length);
    return at + length;
  }

  long memory() {
    return (long) BYTES_PER_VALUE * size + 2L * end;
  }
}
