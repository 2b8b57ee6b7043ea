package org.urnalake.lakehouse.parquet;

import java.io.IOException;
import java.util.List;
import org.urnalake.lakehouse.rows.Rows;

/**
 * Some columns of one row group, held compressed and decoded from front to back. A column that the
 * table gained after the file was written is all null. Not thread-safe.
 */
final class RowGroupReader {
  private final DataFileReader file;
  private final int size;
  private final Rows rows;
  private final List<ColumnDecoder.Source> sources;
  private int first;

  /** A reader whose sources fill {@code rows}. Their file may be closed meanwhile. */
  RowGroupReader(DataFileReader file, int size, Rows rows, List<ColumnDecoder.Source> sources) {
    this.file = file;
    this.size = size;
    this.rows = rows;
    this.sources = sources;
  }

  /** The rows that are decoded now. A text keeps its code from page to page. */
  Rows rows() {
    return rows;
  }

  /** Which row of the group is the first of those. */
  int first() {
    return first;
  }

  /** The row after the last of them. */
  int end() {
    return first + rows.size();
  }

  int size() {
    return size;
  }

  /** Roughly the memory that it takes. */
  long bytes() {
    return rows.bytes() + sources.stream().mapToLong(ColumnDecoder.Source::compressedBytes).sum();
  }

  /** Decodes all of the group, whichever program wrote it. */
  Rows readAll(ColumnDecoder decoder) {
    try {
      for (ColumnDecoder.Source source : sources) {
        source.target().reserve(size);
        decoder.readPages(source, Integer.MAX_VALUE);
      }
      padTo(size);
    } catch (IOException | RuntimeException e) {
      throw file.unreadable(e);
    }
    return rows;
  }

  /**
   * Decodes up to a row, dropping the pages before another that is not behind {@link #first}. All
   * columns' pages must end at the same rows, as {@link TableWriter}'s do.
   */
  void advance(int from, int to, ColumnDecoder decoder) {
    try {
      while (end() < to) {
        if (end() <= from) {
          first = end();
          rows.clearKeepingCodes();
        }
        int before = rows.size();
        for (ColumnDecoder.Source source : sources) {
          decoder.readPages(source, 1);
        }
        int after = sources.get(0).target().size();
        if (after == before) {
          throw new IOException("a row group has fewer rows than its footer says");
        }
        padTo(after);
      }
    } catch (IOException | RuntimeException e) {
      throw file.unreadable(e);
    }
  }

  private void padTo(int count) throws IOException {
    for (ColumnDecoder.Source source : sources) {
      if (source.target().size() != count) {
        throw new IOException("its columns differ in length");
      }
    }
    for (int column = 0; column < rows.columns().size(); column++) {
      while (rows.vector(column).size() < count) {
        rows.vector(column).addNull();
      }
    }
  }
}
