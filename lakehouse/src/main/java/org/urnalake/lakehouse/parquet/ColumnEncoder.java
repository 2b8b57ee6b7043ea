package org.urnalake.lakehouse.parquet;

import com.github.luben.zstd.ZstdCompressCtx;
import java.io.Closeable;
import java.io.IOException;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.urnalake.lakehouse.rows.ListVector;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.Runs;
import org.urnalake.lakehouse.rows.TextVector;
import org.urnalake.lakehouse.rows.Vector;
import org.urnalake.lakehouse.table.ColumnType;

/**
 * Turns a vector into one ZSTD page. Text and numbers with few distinct values get a dictionary,
 * other 32-bit numbers are delta-packed, and the rest are plain. Not thread-safe.
 */
final class ColumnEncoder implements Closeable {
  private static final int ZSTD_LEVEL = 1;

  private final ZstdCompressCtx zstd = new ZstdCompressCtx().setLevel(ZSTD_LEVEL);
  private final PageBuffer page = new PageBuffer();
  private int[] scratch = {};

  /** A text's code must be the same in all the vectors of one chunk. */
  void addPage(Vector vector, ColumnChunk chunk) {
    page.clear();
    Vector leaf = vector.leaf();
    int slots = vector instanceof ListVector lists ? putListLevels(lists) : putLevels(vector);
    int present = leaf.size() - leaf.nullCount();
    Statistics<?> statistics = chunk.newStatistics();
    statistics.incrementNumNulls(slots - present);
    Encoding encoding = Encoding.PLAIN;
    if (leaf.runs().size() > 0 && putRuns(leaf, chunk, statistics)) {
      encoding = Encoding.RLE_DICTIONARY;
    } else if (present > 0) {
      encoding =
          leaf instanceof TextVector texts
              ? putTexts(texts, present, chunk.dictionary(), statistics)
              : putNumbers(withoutNulls((NumberVector) leaf), present, chunk, statistics);
    }
    chunk.add(new ColumnChunk.Header(vector.size(), slots, encoding, statistics), page, zstd);
  }

  void finish(ColumnChunk chunk, ParquetFileWriter file) throws IOException {
    chunk.moveTo(file, zstd);
  }

  private int putLevels(Vector vector) {
    if (vector.nullCount() == 0) {
      page.putSameLevels(1, vector.size());
      return vector.size();
    }
    int[] levels = scratch(vector.size());
    for (int row = 0; row < vector.size(); row++) {
      levels[row] = vector.isNull(row) ? 0 : 1;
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

  /** Whether a vector's runs could be written as they are. */
  private boolean putRuns(Vector vector, ColumnChunk chunk, Statistics<?> statistics) {
    Runs runs = vector.runs();
    ChunkDictionary dictionary = chunk.dictionary();
    int[] codes = scratch(runs.size());
    if (vector instanceof TextVector texts) {
      dictionary.extend(texts.dictionary(), statistics);
      narrow(runs.values(), runs.size(), codes);
    } else if (dictionary.encode(runs.values(), runs.size(), vector.size(), codes)) {
      bound(runs.values(), runs.size(), chunk.type(), statistics);
    } else {
      return false;
    }
    page.putCodeRuns(codes, runs.lengths(), runs.size(), dictionary.size());
    return true;
  }

  private Encoding putTexts(
      TextVector texts, int present, ChunkDictionary dictionary, Statistics<?> statistics) {
    dictionary.extend(texts.dictionary(), statistics);
    int[] codes = texts.codes();
    if (present < texts.size()) {
      codes = scratch(present);
      for (int row = 0, at = 0; at < present; row++) {
        if (!texts.isNull(row)) {
          codes[at++] = texts.codeAt(row);
        }
      }
    }
    page.putCodes(codes, present, dictionary.size());
    return Encoding.RLE_DICTIONARY;
  }

  private static long[] withoutNulls(NumberVector numbers) {
    if (numbers.nullCount() == 0) {
      return numbers.array();
    }
    long[] values = new long[numbers.size() - numbers.nullCount()];
    for (int row = 0, at = 0; at < values.length; row++) {
      if (!numbers.isNull(row)) {
        values[at++] = numbers.at(row);
      }
    }
    return values;
  }

  private Encoding putNumbers(
      long[] values, int count, ColumnChunk chunk, Statistics<?> statistics) {
    ColumnType type = chunk.type();
    ChunkDictionary dictionary = chunk.dictionary();
    int[] narrowed = scratch(count);
    if (dictionary.encode(values, count, count, narrowed)) {
      bound(dictionary.numbers(), dictionary.size(), type, statistics);
      page.putCodes(narrowed, count, dictionary.size());
      return Encoding.RLE_DICTIONARY;
    }
    bound(values, count, type, statistics);
    if (type == ColumnType.BOOLEAN) {
      narrow(values, count, narrowed);
      page.putPacked(narrowed, 0, count, 1);
    } else if (type.isNarrow()) {
      narrow(values, count, narrowed);
      Deltas.put(narrowed, count, page);
      return Encoding.DELTA_BINARY_PACKED;
    } else {
      page.putPlain(values, 0, count, false);
    }
    return Encoding.PLAIN;
  }

  private static void narrow(long[] values, int count, int[] target) {
    for (int i = 0; i < count; i++) {
      target[i] = (int) values[i];
    }
  }

  /** Doubles get no bounds, since readers disagree on where NaN sorts. */
  private static void bound(long[] values, int count, ColumnType type, Statistics<?> statistics) {
    long minimum = Long.MAX_VALUE;
    long maximum = Long.MIN_VALUE;
    for (int i = 0; i < count; i++) {
      minimum = Math.min(minimum, values[i]);
      maximum = Math.max(maximum, values[i]);
    }
    for (long extreme : new long[] {minimum, maximum}) {
      if (type == ColumnType.BOOLEAN) {
        statistics.updateStats(extreme != 0);
      } else if (type.isNarrow()) {
        statistics.updateStats((int) extreme);
      } else if (type != ColumnType.DOUBLE) {
        statistics.updateStats(extreme);
      }
    }
  }

  private int[] scratch(int size) {
    if (scratch.length < size) {
      scratch = new int[size + size / 2];
    }
    return scratch;
  }

  @Override
  public void close() {
    zstd.close();
  }
}
