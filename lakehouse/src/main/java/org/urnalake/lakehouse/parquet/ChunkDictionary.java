package org.urnalake.lakehouse.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.Runs;
import org.urnalake.lakehouse.table.ColumnType;

/** The distinct values of one column chunk, in order of arrival. It grows from page to page. */
final class ChunkDictionary {
  private static final int MOST_NUMBERS = 2048;

  /** Runs that may be this long are worth a vectorised comparison. */
  private static final int LONG_RUN = 64;

  private final ColumnType type;
  private final PageBuffer entries = new PageBuffer();
  private int size;

  private final Map<Long, Integer> codeOfNumber = new HashMap<>();

  /** Most numbers are small, and an array finds their codes, plus one, sooner than the map. */
  private final short[] codeOfSmall = new short[MOST_NUMBERS];

  private long[] numbers = new long[16];
  private boolean outgrown;

  private byte @Nullable [] leastText;
  private byte @Nullable [] greatestText;

  ChunkDictionary(ColumnType type) {
    this.type = type;
  }

  int size() {
    return size;
  }

  /** The dictionary page, before compression. */
  PageBuffer entries() {
    return entries;
  }

  /** Takes in the end of a list whose start it already has, and bounds all of it. */
  void extend(List<String> texts, Statistics<?> bounds) {
    for (; size < texts.size(); size++) {
      byte[] utf8 = texts.get(size).getBytes(UTF_8);
      entries.reserve(Integer.BYTES + utf8.length).putInt(utf8.length).put(utf8);
      if (leastText == null || Arrays.compareUnsigned(utf8, leastText) < 0) {
        leastText = utf8;
      }
      if (greatestText == null || Arrays.compareUnsigned(utf8, greatestText) > 0) {
        greatestText = utf8;
      }
    }
    bounds.updateStats(Binary.fromConstantByteArray(leastText));
    bounds.updateStats(Binary.fromConstantByteArray(greatestText));
  }

  /**
   * Gives each number its code, unless too many are distinct for a page of so many rows. It then
   * refuses all later pages too, since readers expect no coded page after a plain one.
   */
  boolean encode(long[] values, int count, int rows, int[] codes) {
    // Parquet has no dictionary of booleans.
    int limit = type == ColumnType.BOOLEAN ? 0 : Math.min(MOST_NUMBERS, size + rows / 4);
    int known = size;
    for (int at = 0; at < count && !outgrown; ) {
      long value = values[at];
      int code =
          isSmall(value) ? codeOfSmall[(int) value] - 1 : codeOfNumber.getOrDefault(value, -1);
      if (code < 0) {
        outgrown = size == limit;
        code = outgrown ? 0 : add(value);
      }
      codes[at++] = code;
      if (at + LONG_RUN < count && values[at + LONG_RUN] == value && values[at] == value) {
        int end = Runs.end(values, at, count);
        Arrays.fill(codes, at, end, code);
        at = end;
      }
    }
    size = outgrown ? known : size;
    entries.putPlain(numbers, known, size, type.isNarrow());
    return !outgrown;
  }

  private static boolean isSmall(long value) {
    return value >= 0 && value < MOST_NUMBERS;
  }

  private int add(long value) {
    if (size == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * size);
    }
    numbers[size] = value;
    if (isSmall(value)) {
      codeOfSmall[(int) value] = (short) (size + 1);
    } else {
      codeOfNumber.put(value, size);
    }
    return size++;
  }

  /** Valid up to {@link #size}. */
  long[] numbers() {
    return numbers;
  }

  void clear() {
    entries.clear();
    size = 0;
    codeOfNumber.clear();
    Arrays.fill(codeOfSmall, (short) 0);
    outgrown = false;
    leastText = null;
    greatestText = null;
  }
}
