package org.urnalake.lakehouse.parquet;

import java.io.IOException;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.page.DataPage;
import org.apache.parquet.column.page.DataPageV1;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.page.PageReader;
import org.apache.parquet.column.values.ValuesReader;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.ListVector;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.TextVector;
import org.urnalake.lakehouse.rows.Vector;
import org.urnalake.lakehouse.table.ColumnType;

/** Reads one column chunk into a vector, turning each dictionary entry into text only once. */
final class ColumnDecoder {
  private final ColumnDescriptor column;
  private final ColumnType type;
  private final Vector target;
  private final Vector leaf;
  private final @Nullable Dictionary dictionary;
  private int[] textCodes = {};
  private boolean listOpen;

  private ColumnDecoder(
      ColumnDescriptor column, ColumnType type, Vector target, @Nullable DictionaryPage page) {
    this.column = column;
    this.type = type.leaf();
    this.target = target;
    this.leaf = target instanceof ListVector lists ? lists.elements() : target;
    this.dictionary = page == null ? null : page.decode(column);
    if (dictionary != null && leaf instanceof TextVector texts) {
      textCodes = new int[dictionary.getMaxId() + 1];
      for (int id = 0; id < textCodes.length; id++) {
        textCodes[id] = texts.code(dictionary.decodeToBinary(id).toStringUsingUTF8());
      }
    }
  }

  static void read(PageReader pages, ColumnDescriptor column, ColumnType type, Vector target)
      throws IOException {
    ColumnDecoder decoder = new ColumnDecoder(column, type, target, pages.readDictionaryPage());
    for (DataPage page = pages.readPage(); page != null; page = pages.readPage()) {
      decoder.read((DataPageV1) page);
    }
    decoder.closeList();
  }

  private void read(DataPageV1 page) throws IOException {
    int count = page.getValueCount();
    ByteBufferInputStream in = page.getBytes().toInputStream();
    ValuesReader repetitions =
        page.getRlEncoding().getValuesReader(column, ValuesType.REPETITION_LEVEL);
    repetitions.initFromPage(count, in);
    ValuesReader definitions =
        page.getDlEncoding().getValuesReader(column, ValuesType.DEFINITION_LEVEL);
    definitions.initFromPage(count, in);
    Encoding encoding = page.getValueEncoding();
    boolean coded = encoding.usesDictionary();
    ValuesReader values =
        coded
            ? encoding.getDictionaryBasedValuesReader(column, ValuesType.VALUES, dictionary)
            : encoding.getValuesReader(column, ValuesType.VALUES);
    values.initFromPage(count, in);

    if (target instanceof ListVector) {
      for (int i = 0; i < count; i++) {
        readListSlot(repetitions.readInteger(), definitions.readInteger(), values, coded);
      }
      return;
    }
    leaf.reserve(count);
    for (int i = 0; i < count; i++) {
      if (definitions.readInteger() == column.getMaxDefinitionLevel()) {
        readValue(values, coded);
      } else {
        leaf.addNull();
      }
    }
  }

  private void readListSlot(int repetition, int definition, ValuesReader values, boolean coded) {
    if (repetition == 0) {
      closeList();
    }
    listOpen = definition != ParquetSchema.NULL_LIST;
    switch (definition) {
      case ParquetSchema.NULL_LIST -> target.addNull();
      case ParquetSchema.NULL_ELEMENT -> leaf.addNull();
      case ParquetSchema.ELEMENT -> readValue(values, coded);
      default -> {}
    }
  }

  private void closeList() {
    if (listOpen) {
      ((ListVector) target).endList();
    }
  }

  private void readValue(ValuesReader values, boolean coded) {
    if (leaf instanceof TextVector texts) {
      texts.addCode(
          coded
              ? textCodes[values.readValueDictionaryId()]
              : texts.code(values.readBytes().toStringUsingUTF8()));
      return;
    }
    ((NumberVector) leaf)
        .add(
            switch (type) {
              case INT, DATE -> values.readInteger();
              case BOOLEAN -> values.readBoolean() ? 1 : 0;
              case DOUBLE -> Double.doubleToRawLongBits(values.readDouble());
              default -> values.readLong();
            });
  }
}
