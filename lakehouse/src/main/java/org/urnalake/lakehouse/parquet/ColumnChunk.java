package org.urnalake.lakehouse.parquet;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.statistics.Statistics;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.urnalake.lakehouse.table.ColumnType;

/** One column's compressed pages, which wait until their row group is whole. */
final class ColumnChunk {
  /**
   * What a page's header says.
   *
   * @param slots its values, nulls and empty lists
   */
  record Header(int rows, int slots, Encoding encoding, Statistics<?> statistics) {}

  private record Page(Header header, int size, int start, int end) {}

  private final ColumnDescriptor column;
  private final ColumnType type;
  private final boolean withBounds;
  private final ChunkDictionary dictionary;
  private final List<Page> pages = new ArrayList<>();
  private final PageBuffer compressed = new PageBuffer();

  ColumnChunk(ColumnDescriptor column, ColumnType type, boolean withBounds) {
    this.column = column;
    this.type = type.leaf();
    this.withBounds = withBounds;
    this.dictionary = new ChunkDictionary(this.type);
  }

  /** The type of the values; for a list, of its elements. */
  ColumnType type() {
    return type;
  }

  ChunkDictionary dictionary() {
    return dictionary;
  }

  Statistics<?> newStatistics() {
    return Statistics.createStats(column.getPrimitiveType());
  }

  long bytes() {
    return (long) compressed.size() + dictionary.entries().size();
  }

  void add(Header header, PageBuffer body, ZstdCompressCtx zstd) {
    int start = compress(body, zstd);
    pages.add(new Page(header, body.size(), start, compressed.size()));
  }

  /** Writes the chunk out, and starts the next. */
  void moveTo(ParquetFileWriter file, ZstdCompressCtx zstd) throws IOException {
    file.startColumn(
        column,
        pages.stream().mapToLong(page -> page.header.slots).sum(),
        CompressionCodecName.ZSTD);
    if (dictionary.size() > 0) {
      int start = compress(dictionary.entries(), zstd);
      file.writeDictionaryPage(
          new DictionaryPage(
              slice(start, compressed.size()),
              dictionary.entries().size(),
              dictionary.size(),
              Encoding.PLAIN));
    }
    for (Page page : pages) {
      Header header = page.header;
      file.writeDataPage(
          header.slots,
          page.size,
          slice(page.start, page.end),
          withBounds ? header.statistics : nullCountOf(header.statistics),
          header.rows,
          Encoding.RLE,
          Encoding.RLE,
          header.encoding);
    }
    file.endColumn();
    pages.clear();
    compressed.clear();
    dictionary.clear();
  }

  private Statistics<?> nullCountOf(Statistics<?> statistics) {
    Statistics<?> bare = newStatistics();
    bare.incrementNumNulls(statistics.getNumNulls());
    return bare;
  }

  private BytesInput slice(int start, int end) {
    return BytesInput.from(compressed.array(), start, end - start);
  }

  /** Appends compressed bytes, and returns where they start. */
  private int compress(PageBuffer source, ZstdCompressCtx zstd) {
    int start = compressed.size();
    int room = (int) Zstd.compressBound(source.size());
    ByteBuffer target = compressed.reserve(room);
    target.position(
        start
            + zstd.compressByteArray(
                compressed.array(), start, room, source.array(), 0, source.size()));
    return start;
  }
}
