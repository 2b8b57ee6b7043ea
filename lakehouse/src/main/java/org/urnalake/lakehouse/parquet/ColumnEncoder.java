package org.urnalake.lakehouse.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesWriterForInteger;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.ListVector;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.TextVector;
import org.urnalake.lakehouse.rows.Vector;
import org.urnalake.lakehouse.table.ColumnType;

/**
 * Writes a vector as one column chunk of one ZSTD page. Text and numbers with few distinct values
 * get a dictionary, other 32-bit numbers are delta-packed, and the rest are plain.
 */
final class ColumnEncoder {
  private static final int ZSTD_LEVEL = 1;
  private static final int LARGEST_NUMBER_DICTIONARY = 2048;

  /** Runs that may be this long are worth a vectorised comparison. */
  private static final int LONG_RUN = 64;

  private final PageBuffer page = new PageBuffer();
  private final PageBuffer dictionary = new PageBuffer();
  private final PageBuffer compressed = new PageBuffer();
  private int dictionarySize;
  private int[] scratch = {};

  void write(
      ParquetFileWriter file,
      ColumnDescriptor column,
      ColumnType type,
      Vector vector,
      boolean withBounds)
      throws IOException {
    page.clear();
    dictionary.clear();
    dictionarySize = 0;
    Vector leaf = vector instanceof ListVector lists ? lists.elements() : vector;
    int slots = vector instanceof ListVector lists ? putListLevels(lists) : putLevels(vector);
    int present = leaf.size() - leaf.nullCount();
    Statistics<?> statistics = Statistics.createStats(column.getPrimitiveType());
    Encoding encoding = Encoding.PLAIN;
    if (present > 0) {
      encoding =
          leaf instanceof TextVector texts
              ? putTexts(texts, present, statistics)
              : putNumbers(withoutNulls((NumberVector) leaf), present, type.leaf(), statistics);
    }
    if (!withBounds) {
      statistics = Statistics.createStats(column.getPrimitiveType());
    }
    statistics.incrementNumNulls(slots - present);

    file.startColumn(column, slots, CompressionCodecName.ZSTD);
    if (dictionarySize > 0) {
      file.writeDictionaryPage(
          new DictionaryPage(
              compress(dictionary), dictionary.size(), dictionarySize, Encoding.PLAIN));
    }
    file.writeDataPage(
        slots,
        page.size(),
        compress(page),
        statistics,
        vector.size(),
        Encoding.RLE,
        Encoding.RLE,
        encoding);
    file.endColumn();
  }

  private int putLevels(Vector vector) {
    int[] levels = scratch(vector.size());
    Arrays.fill(levels, 0, vector.size(), 1);
    if (vector.nullCount() > 0) {
      for (int row = 0; row < vector.size(); row++) {
        levels[row] = vector.isNull(row) ? 0 : 1;
      }
    }
    page.putLevels(levels, vector.size(), 1);
    return vector.size();
  }

  private int putListLevels(ListVector lists) {
    int[] repetitions = new int[lists.size() + lists.elements().size()];
    int[] definitions = scratch(repetitions.length);
    int slots = 0;
    for (int row = 0; row < lists.size(); row++) {
      int start = lists.start(row);
      if (start == lists.end(row)) {
        definitions[slots++] =
            lists.isNull(row) ? ParquetSchema.NULL_LIST : ParquetSchema.EMPTY_LIST;
      }
      for (int i = start; i < lists.end(row); i++) {
        repetitions[slots] = i == start ? 0 : 1;
        definitions[slots++] =
            lists.elements().isNull(i) ? ParquetSchema.NULL_ELEMENT : ParquetSchema.ELEMENT;
      }
    }
    page.putLevels(repetitions, slots, 1);
    page.putLevels(definitions, slots, 2);
    return slots;
  }

  private Encoding putTexts(TextVector texts, int present, Statistics<?> statistics) {
    byte[] least = null;
    byte[] greatest = null;
    for (String text : texts.dictionary()) {
      byte[] utf8 = text.getBytes(UTF_8);
      dictionary.reserve(Integer.BYTES + utf8.length).putInt(utf8.length).put(utf8);
      if (least == null || Arrays.compareUnsigned(utf8, least) < 0) {
        least = utf8;
      }
      if (greatest == null || Arrays.compareUnsigned(utf8, greatest) > 0) {
        greatest = utf8;
      }
    }
    statistics.updateStats(Binary.fromConstantByteArray(least));
    statistics.updateStats(Binary.fromConstantByteArray(greatest));
    dictionarySize = texts.dictionary().size();
    int[] codes = texts.codes();
    if (present < texts.size()) {
      codes =
          IntStream.range(0, texts.size())
              .filter(row -> !texts.isNull(row))
              .map(texts::codeAt)
              .toArray();
    }
    page.putCodes(codes, present, dictionarySize);
    return Encoding.RLE_DICTIONARY;
  }

  private static long[] withoutNulls(NumberVector numbers) {
    return numbers.nullCount() == 0
        ? numbers.array()
        : IntStream.range(0, numbers.size())
            .filter(row -> !numbers.isNull(row))
            .mapToLong(numbers::at)
            .toArray();
  }

  private Encoding putNumbers(long[] values, int count, ColumnType type, Statistics<?> statistics)
      throws IOException {
    if (type == ColumnType.BOOLEAN) {
      int[] bits = scratch(count);
      for (int i = 0; i < count; i++) {
        bits[i] = (int) values[i];
        statistics.updateStats(values[i] != 0);
      }
      page.putPacked(bits, 0, count, 1);
      return Encoding.PLAIN;
    }
    boolean narrow = type == ColumnType.INT || type == ColumnType.DATE;
    long[] distinct = encodeByDictionary(values, count);
    if (type != ColumnType.DOUBLE) {
      bound(
          distinct == null ? values : distinct,
          distinct == null ? count : distinct.length,
          narrow,
          statistics);
    }
    if (distinct != null) {
      putPlain(dictionary, distinct, distinct.length, narrow);
      dictionarySize = distinct.length;
      page.putCodes(scratch, count, dictionarySize);
      return Encoding.RLE_DICTIONARY;
    }
    if (narrow) {
      putDeltas(values, count);
      return Encoding.DELTA_BINARY_PACKED;
    }
    putPlain(page, values, count, false);
    return Encoding.PLAIN;
  }

  /** Leaves each value's code in the scratch array, unless too many values are distinct. */
  private long @Nullable [] encodeByDictionary(long[] values, int count) {
    int limit = Math.min(LARGEST_NUMBER_DICTIONARY, count / 4);
    Map<Long, Integer> codes = new LinkedHashMap<>();
    int[] smallCodes = new int[LARGEST_NUMBER_DICTIONARY];
    int[] coded = scratch(count);
    for (int at = 0; at < count; ) {
      int end = at + 1;
      if (at + LONG_RUN < count && values[at + LONG_RUN] == values[at]) {
        int mismatch = Arrays.mismatch(values, at, count - 1, values, at + 1, count);
        end = mismatch < 0 ? count : at + mismatch + 1;
      }
      // Most values are small, and an array finds those sooner than the map.
      boolean small = values[at] >= 0 && values[at] < smallCodes.length;
      int code = small ? smallCodes[(int) values[at]] - 1 : codes.getOrDefault(values[at], -1);
      if (code < 0) {
        if (codes.size() == limit) {
          return null;
        }
        code = codes.size();
        codes.put(values[at], code);
        if (small) {
          smallCodes[(int) values[at]] = code + 1;
        }
      }
      while (at < end) {
        coded[at++] = code;
      }
    }
    return codes.keySet().stream().mapToLong(Long::longValue).toArray();
  }

  private static void bound(long[] values, int count, boolean narrow, Statistics<?> statistics) {
    long minimum = Long.MAX_VALUE;
    long maximum = Long.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      minimum = Math.min(minimum, values[i]);
      maximum = Math.max(maximum, values[i]);
    }
    for (long extreme : new long[] {minimum, maximum}) {
      if (narrow) {
        statistics.updateStats((int) extreme);
      } else {
        statistics.updateStats(extreme);
      }
    }
  }

  private static void putPlain(PageBuffer target, long[] values, int count, boolean narrow) {
    ByteBuffer bytes = target.reserve(count * Long.BYTES);
    if (narrow) {
      for (int i = 0; i < count; i++) {
        bytes.putInt((int) values[i]);
      }
    } else {
      bytes.asLongBuffer().put(values, 0, count);
      bytes.position(bytes.position() + count * Long.BYTES);
    }
  }

  private void putDeltas(long[] values, int count) throws IOException {
    try (var deltas =
        new DeltaBinaryPackingValuesWriterForInteger(
            1 << 12, 1 << 20, HeapByteBufferAllocator.getInstance())) {
      for (int i = 0; i < count; i++) {
        deltas.writeInteger((int) values[i]);
      }
      BytesInput packed = deltas.getBytes();
      ByteBuffer target = page.reserve((int) packed.size());
      target.put(packed.toInputStream().slice((int) packed.size()));
    }
  }

  private BytesInput compress(PageBuffer source) {
    byte[] target = compressed.reserve((int) Zstd.compressBound(source.size())).array();
    long size =
        Zstd.compressByteArray(
            target, 0, target.length, source.array(), 0, source.size(), ZSTD_LEVEL);
    return BytesInput.from(target, 0, (int) size);
  }

  private int[] scratch(int size) {
    if (scratch.length < size) {
      scratch = new int[size + size / 8];
    }
    return scratch;
  }
}
