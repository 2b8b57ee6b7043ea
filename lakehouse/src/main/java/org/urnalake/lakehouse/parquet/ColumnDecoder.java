package org.urnalake.lakehouse.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.urnalake.lakehouse.rows.ListVector;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.TextVector;
import org.urnalake.lakehouse.rows.Vector;
import org.urnalake.lakehouse.table.ColumnType;

/**
 * Reads column chunks into vectors. A page's values are decoded in bulk, and then laid out by its
 * levels. It keeps its buffers from chunk to chunk. Not thread-safe.
 */
final class ColumnDecoder {
  /**
   * A chunk's remaining pages, and where their values go.
   *
   * @param entries for each entry of its dictionary, the number, or the text's code in the vector
   */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared.
  record Source(
      PageReader pages,
      long compressedBytes,
      ColumnDescriptor column,
      ColumnType type,
      long[] entries,
      Vector target) {
    static Source open(
        PageReader pages,
        long compressedBytes,
        ColumnDescriptor column,
        ColumnType type,
        Vector target)
        throws IOException {
      DictionaryPage dictionary = pages.readDictionaryPage();
      long[] entries = new long[dictionary == null ? 0 : dictionary.getDictionarySize()];
      if (dictionary != null) {
        readPlain(
            buffer(dictionary.getBytes()), type.leaf(), target.leaf(), entries, entries.length);
      }
      return new Source(pages, compressedBytes, column, type.leaf(), entries, target);
    }
  }

  private int[] repetitions = {};
  private int[] definitions = {};
  private int[] codes = {};
  private long[] numbers = {};

  /** Adds up to {@code most} pages' rows. A list may span those pages, but must end with them. */
  void readPages(Source source, int most) throws IOException {
    Vector target = source.target;
    ColumnDescriptor column = source.column;
    boolean listOpen = false;
    for (int read = 0; read < most && source.pages.readPage() instanceof DataPageV1 page; read++) {
      int slots = page.getValueCount();
      reserve(slots);
      ByteBuffer in = buffer(page.getBytes());
      Hybrid.readLevels(in, column.getMaxRepetitionLevel(), repetitions, slots);
      Hybrid.readLevels(in, column.getMaxDefinitionLevel(), definitions, slots);
      int present = 0;
      for (int slot = 0; slot < slots; slot++) {
        present += definitions[slot] == column.getMaxDefinitionLevel() ? 1 : 0;
      }
      readValues(in, page.getValueEncoding(), source, present);
      if (target instanceof ListVector lists) {
        listOpen = layOutLists(lists, slots, listOpen);
      } else {
        layOut(target, slots, present);
      }
    }
    if (listOpen) {
      ((ListVector) target).endList();
    }
  }

  private static ByteBuffer buffer(BytesInput bytes) throws IOException {
    return bytes.toInputStream().slice((int) bytes.size()).slice().order(ByteOrder.LITTLE_ENDIAN);
  }

  private void reserve(int slots) {
    if (numbers.length < slots) {
      int room = slots + slots / 8 + Hybrid.GROUP;
      repetitions = new int[room + Hybrid.GROUP];
      definitions = new int[room + Hybrid.GROUP];
      codes = new int[room + Hybrid.GROUP];
      numbers = new long[room];
    }
  }

  /** Leaves the values that are not null in {@link #numbers}; for text, their codes. */
  private void readValues(ByteBuffer in, Encoding encoding, Source source, int count)
      throws IOException {
    ColumnType type = source.type;
    if (count == 0) {
      return;
    }
    if (encoding.usesDictionary()) {
      Hybrid.read(in, in.get(), codes, count);
      for (int i = 0; i < count; i++) {
        numbers[i] = source.entries[codes[i]];
      }
    } else if (encoding == Encoding.PLAIN) {
      readPlain(in, type, source.target.leaf(), numbers, count);
    } else if (encoding == Encoding.DELTA_BINARY_PACKED && type.isNarrow()) {
      Deltas.read(in, numbers, count);
    } else {
      throw new IOException(
          "a column has the encoding " + encoding + ", which urnalake never writes");
    }
  }

  private static void readPlain(
      ByteBuffer in, ColumnType type, Vector leaf, long[] values, int count) {
    switch (type) {
      case TEXT -> {
        for (int i = 0; i < count; i++) {
          byte[] utf8 = new byte[Objects.checkIndex(in.getInt(), in.remaining() + 1)];
          in.get(utf8);
          values[i] = ((TextVector) leaf).code(new String(utf8, UTF_8));
        }
      }
      case BOOLEAN -> {
        for (int i = 0; i < count; i++) {
          values[i] = (in.get(in.position() + i / Byte.SIZE) >> (i % Byte.SIZE)) & 1;
        }
      }
      case INT, DATE -> {
        for (int i = 0; i < count; i++) {
          values[i] = in.getInt();
        }
      }
      default -> in.asLongBuffer().get(values, 0, count);
    }
  }

  private void layOut(Vector target, int slots, int present) {
    target.reserve(slots);
    if (present == slots) {
      add(target, 0, slots);
      return;
    }
    for (int slot = 0, value = 0; slot < slots; slot++) {
      if (definitions[slot] == 0) {
        target.addNull();
      } else {
        add(target, value, ++value);
      }
    }
  }

  /** Returns whether the last list may go on in the next page. */
  private boolean layOutLists(ListVector lists, int slots, boolean wasOpen) {
    boolean open = wasOpen;
    for (int slot = 0, value = 0; slot < slots; slot++) {
      if (open && repetitions[slot] == 0) {
        lists.endList();
      }
      open = definitions[slot] != ParquetSchema.NULL_LIST;
      switch (definitions[slot]) {
        case ParquetSchema.NULL_LIST -> lists.addNull();
        case ParquetSchema.NULL_ELEMENT -> lists.elements().addNull();
        case ParquetSchema.ELEMENT -> add(lists.elements(), value, ++value);
        default -> {}
      }
    }
    return open;
  }

  private void add(Vector target, int from, int to) {
    if (target instanceof TextVector texts) {
      texts.addCodes(numbers, from, to);
    } else {
      ((NumberVector) target).addAll(numbers, from, to);
    }
  }
}
