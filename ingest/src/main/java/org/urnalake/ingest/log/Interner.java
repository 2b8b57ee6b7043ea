package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Numbers distinct runs of Latin-1 bytes in order of arrival, and interprets each only once. */
final class Interner<T extends @Nullable Object> {
  private static final int BYTES_PER_ENTRY = 200;

  private final Function<String, T> interpret;
  private final ToIntFunction<T> summarize;
  private T[] values;

  /** A byte for each value, which a pass over all lines can test without fetching the value. */
  private byte[] summaries = new byte[256];

  private int size;
  private byte[][] runs = new byte[256][];

  /** Open addressing; each slot holds a run's number plus one. */
  private int[] slots = new int[1024];

  private long memory;

  Interner(IntFunction<T[]> array, Function<String, T> interpret, ToIntFunction<T> summarize) {
    this.summarize = summarize;
    this.values = array.apply(runs.length);
    this.interpret = interpret;
  }

  int number(String text) {
    byte[] bytes = text.getBytes(ISO_8859_1);
    return number(bytes, 0, bytes.length);
  }

  int number(byte[] bytes, int from, int to) {
    int slot = slot(bytes, from, to);
    return slots[slot] != 0 ? slots[slot] - 1 : add(Arrays.copyOfRange(bytes, from, to), slot);
  }

  private int slot(byte[] bytes, int from, int to) {
    int mask = slots.length - 1;
    int slot = Lanes.hash(bytes, from, to) & mask;
    while (slots[slot] != 0) {
      byte[] run = runs[slots[slot] - 1];
      if (run.length == to - from && Lanes.equal(run, bytes, from)) {
        break;
      }
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private int add(byte[] run, int slot) {
    int number = size++;
    values[number] = interpret.apply(new String(run, ISO_8859_1));
    summaries[number] = (byte) summarize.applyAsInt(values[number]);
    memory += BYTES_PER_ENTRY + 2L * run.length;
    runs[number] = run;
    slots[slot] = number + 1;
    if (number + 1 == runs.length) {
      runs = Arrays.copyOf(runs, 2 * size);
      values = Arrays.copyOf(values, 2 * size);
      summaries = Arrays.copyOf(summaries, 2 * size);
      slots = new int[4 * runs.length];
      for (int i = 0; i <= number; i++) {
        slots[slot(runs[i], 0, runs[i].length)] = i + 1;
      }
    }
    return number;
  }

  T value(int number) {
    return values[number];
  }

  int summary(int number) {
    return summaries[number];
  }

  byte[] bytes(int number) {
    return runs[number];
  }

  long memory() {
    return memory;
  }
}
