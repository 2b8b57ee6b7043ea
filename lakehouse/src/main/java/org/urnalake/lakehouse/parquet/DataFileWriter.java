package org.urnalake.lakehouse.parquet;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.Map;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.io.OutputFile;
import org.apache.parquet.io.PositionOutputStream;
import org.urnalake.lakehouse.storage.NewFile;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.TableDefinition;

/** Writes one data file, a row group at a time, hashing its bytes on the way. */
final class DataFileWriter implements Closeable {
  private final TableDefinition table;
  private final Partition partition;
  private final String path;
  private final NewFile file;
  private final MessageDigest digest = Sha256.start();
  private final OutputStream out;
  private final ParquetFileWriter parquet;
  private long size;

  DataFileWriter(Storage storage, TableDefinition table, Partition partition) throws IOException {
    this.table = table;
    this.partition = partition;
    this.path = DataFile.newPath(partition);
    this.file = storage.create(table.name() + "/" + path);
    this.out = new BufferedOutputStream(new DigestOutputStream(file, digest), 1 << 16);
    this.parquet =
        new ParquetFileWriter(
            new Output(),
            ParquetSchema.of(table.storedColumns()),
            ParquetFileWriter.Mode.CREATE,
            Long.MAX_VALUE,
            0,
            null,
            ParquetProperties.builder().build());
    parquet.start();
  }

  long size() {
    return size;
  }

  void take(OpenRowGroup group) throws IOException {
    group.moveTo(parquet);
  }

  /** Ends the file and makes it durable. No commit names it yet. */
  DataFile finish() throws IOException {
    parquet.end(Map.of());
    out.flush();
    file.publish();
    return new DataFile(
        path,
        partition,
        size,
        Sha256.finish(digest),
        Footers.statistics(table, parquet.getFooter().getBlocks()));
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private final class Output extends PositionOutputStream implements OutputFile {
    @Override
    public long getPos() {
      return size;
    }

    @Override
    public void write(int value) throws IOException {
      out.write(value);
      size++;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      out.write(bytes, offset, length);
      size += length;
    }

    @Override
    public PositionOutputStream create(long blockSize) {
      return this;
    }

    @Override
    public PositionOutputStream createOrOverwrite(long blockSize) {
      return this;
    }

    @Override
    public boolean supportsBlockSize() {
      return false;
    }

    @Override
    public long defaultBlockSize() {
      return 0;
    }
  }
}
