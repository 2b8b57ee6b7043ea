package org.urnalake.lakehouse.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.TableDefinition;

/**
 * A row group being filled. Its rows become compressed pages while they are still in the
 * processor's cache, so it takes little more memory than it will take on disk.
 */
final class OpenRowGroup {
  private static final int PAGE_ROWS = 48_000;

  private final String table;
  private final ColumnEncoder encoder;
  private final Rows rows;
  private final List<ColumnChunk> chunks = new ArrayList<>();
  private int encodedRows;

  OpenRowGroup(TableDefinition table, ColumnEncoder encoder) {
    this.table = table.name();
    this.encoder = encoder;
    this.rows = new Rows(table.storedColumns());
    List<ColumnDescriptor> descriptors = ParquetSchema.of(rows.columns()).getColumns();
    for (Column column : rows.columns()) {
      boolean withBounds = !table.confidential() || table.sortedBy().contains(column.name());
      chunks.add(new ColumnChunk(descriptors.get(chunks.size()), column.type(), withBounds));
    }
  }

  /** Where the next rows go. */
  Rows rows() {
    return rows;
  }

  int size() {
    return encodedRows + rows.size();
  }

  /** Roughly the memory that it takes. */
  long bytes() {
    long bytes = rows.bytes();
    for (ColumnChunk chunk : chunks) {
      bytes += chunk.bytes();
    }
    return bytes;
  }

  void endPageIfFull() {
    if (rows.size() >= PAGE_ROWS) {
      endPage();
    }
  }

  /** Writes the row group out, and starts the next. */
  void moveTo(ParquetFileWriter file) throws IOException {
    if (rows.size() > 0) {
      endPage();
    }
    file.startBlock(encodedRows);
    for (ColumnChunk chunk : chunks) {
      encoder.finish(chunk, file);
    }
    file.endBlock();
    rows.clear();
    encodedRows = 0;
  }

  private void endPage() {
    for (int i = 0; i < chunks.size(); i++) {
      if (rows.vector(i).size() != rows.size()) {
        throw new IllegalStateException(
            table + "." + rows.columns().get(i).name() + " has another length than its table");
      }
      encoder.addPage(rows.vector(i), chunks.get(i));
    }
    encodedRows += rows.size();
    rows.clearKeepingCodes();
  }
}
