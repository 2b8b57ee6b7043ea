package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Numbers distinct runs of Latin-1 bytes in order of arrival, and interprets each only once. The
 * runs lie end to end in that order, which is also the order in which later logs tend to have them.
 */
final class Interner<T extends @Nullable Object> {
  private static final int BYTES_PER_ENTRY = 200;
  private static final int FIRST_CAPACITY = 256;

  private final Function<String, T> interpret;
  private final ToIntFunction<T> summarize;
  private T[] values;

  /** A few bits for each value, which a pass over all lines can test without fetching the value. */
  private short[] summaries = new short[FIRST_CAPACITY];

  private int size;
  private byte[] runs = {};

  /** Where each run starts, and where the last one ends. */
  private int[] starts = new int[FIRST_CAPACITY + 1];

  /** For each run, the one that last came after it. */
  private int[] successors = new int[FIRST_CAPACITY];

  /** Open addressing; each slot holds a run's number plus one. */
  private int[] slots = new int[4 * FIRST_CAPACITY];

  Interner(IntFunction<T[]> array, Function<String, T> interpret, ToIntFunction<T> summarize) {
    this.summarize = summarize;
    this.values = array.apply(FIRST_CAPACITY);
    this.interpret = interpret;
  }

  int number(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    return number(bytes, 0, bytes.length);
  }

  int number(byte[] bytes, int from, int to) {
    int slot = slot(bytes, from, to);
    return slots[slot] != 0 ? slots[slot] - 1 : add(bytes, from, to, slot);
  }

  /** The same, noting that the run came after another. */
  int numberAfter(int previous, byte[] bytes, int from, int to) {
    int number = number(bytes, from, to);
    successors[previous] = number;
    return number;
  }

  /** A guess at what comes after a run. */
  int successor(int number) {
    return successors[number];
  }

  /** Whether some bytes are the run that has this number. */
  boolean is(int number, byte[] bytes, int from, int to) {
    return number < size
        && length(number) == to - from
        && Lanes.equal(runs, starts[number], bytes, from, to - from);
  }

  private int slot(byte[] bytes, int from, int to) {
    int mask = slots.length - 1;
    int slot = Lanes.hash(bytes, from, to) & mask;
    while (slots[slot] != 0 && !is(slots[slot] - 1, bytes, from, to)) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int add(byte[] bytes, int from, int to, int slot) {
    int number = size++;
    values[number] = interpret.apply(new String(bytes, from, to - from, ISO_8859_1));
    summaries[number] = (short) summarize.applyAsInt(values[number]);
    starts[size] = starts[number] + to - from;
    if (starts[size] > runs.length) {
      runs = Arrays.copyOf(runs, starts[size] + starts[size] / 2);
    }
    System.arraycopy(bytes, from, runs, starts[number], to - from);
    slots[slot] = number + 1;
    if (size == values.length) {
      grow();
    }
    return number;
  }

  private void grow() {
    values = Arrays.copyOf(values, 2 * size);
    summaries = Arrays.copyOf(summaries, 2 * size);
    starts = Arrays.copyOf(starts, 2 * size + 1);
    successors = Arrays.copyOf(successors, 2 * size);
    slots = new int[4 * values.length];
    for (int number = 0; number < size; number++) {
      slots[slot(runs, starts[number], starts[number + 1])] = number + 1;
    }
  }

  T value(int number) {
    return values[number];
  }

  int summary(int number) {
    return summaries[number];
  }

  int length(int number) {
    return starts[number + 1] - starts[number];
  }

  /** Copies a run to an index, and returns where it ends there. */
  int copy(int number, byte[] target, int at) {
    System.arraycopy(runs, starts[number], target, at, length(number));
    return at + length(number);
  }

  long memory() {
    return (long) BYTES_PER_ENTRY * size + 2L * starts[size];
  }
}
