package org.urnalake.lakehouse.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.parquet.ParquetReadOptions;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.page.PageReadStore;
import org.apache.parquet.conf.PlainParquetConfiguration;
import org.apache.parquet.hadoop.ParquetFileReader;
import org.apache.parquet.hadoop.metadata.ParquetMetadata;
import org.apache.parquet.io.DelegatingSeekableInputStream;
import org.apache.parquet.io.InputFile;
import org.apache.parquet.io.SeekableInputStream;
import org.apache.parquet.schema.MessageType;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.Slice;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Statistics;
import org.urnalake.lakehouse.table.TableDefinition;

/** Reads one data file, a row group at a time, checking each page's checksum. */
public final class DataFileReader implements Closeable {
  private final TableDefinition table;
  private final String location;
  private final ParquetFileReader parquet;

  public DataFileReader(Storage storage, TableDefinition table, String path) throws IOException {
    this(storage, table, path, null);
  }

  /** Opens a file again, given the {@link #footer} that was read before. */
  DataFileReader(
      Storage storage, TableDefinition table, String path, @Nullable ParquetMetadata footer)
      throws IOException {
    this.table = table;
    this.location = storage.locate(table.name() + "/" + path);
    SeekableByteChannel channel = storage.open(table.name() + "/" + path);
    ParquetReadOptions options =
        ParquetReadOptions.builder(new PlainParquetConfiguration())
            .withCodecFactory(new ZstdPages())
            .withUseHadoopVectoredIo(false)
            .usePageChecksumVerification()
            .build();
    try {
      Input input = new Input(channel);
      this.parquet =
          footer == null
              ? new ParquetFileReader(input, options)
              : new ParquetFileReader(input, footer, options, input.newStream());
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw unreadable(e);
    }
  }

  /** Every row of a table, as records. For tables that fit in memory. */
  public static <R> List<R> records(Storage storage, RecordTable<R> table, List<DataFile> files)
      throws IOException {
    List<R> records = new ArrayList<>();
    for (DataFile file : files) {
      for (Rows rows : columns(storage, table.definition(), file)) {
        records.addAll(table.records(List.of(new Slice(file.partition(), rows, 0, rows.size()))));
      }
    }
    return records;
  }

  /** Each row group of a file that fits in memory, with the named columns, or all if none is. */
  public static List<Rows> columns(
      Storage storage, TableDefinition table, DataFile file, String... names) throws IOException {
    List<Column> columns =
        names.length == 0 ? table.storedColumns() : Stream.of(names).map(table::column).toList();
    List<Rows> groups = new ArrayList<>();
    try (DataFileReader reader = new DataFileReader(storage, table, file.path())) {
      for (int group = 0; group < reader.rowGroups(); group++) {
        groups.add(reader.read(group, columns));
      }
    }
    return groups;
  }

  ParquetMetadata footer() {
    return parquet.getFooter();
  }

  public int rowGroups() {
    return parquet.getRowGroups().size();
  }

  Statistics statistics() {
    return Footers.statistics(table, parquet.getRowGroups());
  }

  /** The room that each column takes in each row group. */
  public List<ColumnSize> columnSizes() {
    return parquet.getRowGroups().stream()
        .flatMap(group -> group.getColumns().stream())
        .map(Footers::size)
        .toList();
  }

  Statistics statistics(int rowGroup) {
    return Footers.statistics(table, List.of(parquet.getRowGroups().get(rowGroup)));
  }

  /** Some columns of a row group. One that the table gained after this file is all null. */
  public Rows read(int rowGroup, List<Column> columns) throws IOException {
    return open(rowGroup, columns).readAll(new ColumnDecoder());
  }

  /** Takes those columns into memory, still compressed. */
  RowGroupReader open(int rowGroup, List<Column> columns) {
    MessageType schema = parquet.getFileMetaData().getSchema();
    Map<String, ColumnDescriptor> stored = new HashMap<>();
    schema.getColumns().forEach(column -> stored.put(column.getPath()[0], column));
    parquet.setRequestedSchema(
        columns.stream()
            .map(column -> stored.get(column.name()))
            .filter(Objects::nonNull)
            .toList());
    Map<String, Long> sizes = new HashMap<>();
    parquet
        .getRowGroups()
        .get(rowGroup)
        .getColumns()
        .forEach(chunk -> sizes.put(chunk.getPath().toArray()[0], chunk.getTotalSize()));
    try {
      // The pages are on the heap, so there is nothing to release.
      PageReadStore pages = parquet.readRowGroup(rowGroup);
      Rows rows = new Rows(columns);
      List<ColumnDecoder.Source> sources = new ArrayList<>();
      for (Column column : columns) {
        ColumnDescriptor descriptor = stored.get(column.name());
        if (descriptor != null) {
          sources.add(
              ColumnDecoder.Source.open(
                  pages.getPageReader(descriptor),
                  sizes.getOrDefault(column.name(), 0L),
                  descriptor,
                  column.type(),
                  rows.vector(column.name())));
        }
      }
      return new RowGroupReader(this, (int) pages.getRowCount(), rows, sources);
    } catch (IOException | RuntimeException e) {
      throw unreadable(e);
    }
  }

  LakeException unreadable(Exception cause) {
    return new LakeException(
        "Cannot read "
            + location
            + ": "
            + cause.getMessage()
            + ". Run `urnalake verify`, and put damaged files back from a copy of the lake.",
        cause);
  }

  @Override
  public void close() throws IOException {
    parquet.close();
  }

  private record Input(SeekableByteChannel channel) implements InputFile {
    @Override
    public long getLength() throws IOException {
      return channel.size();
    }

    @Override
    public SeekableInputStream newStream() {
      return new DelegatingSeekableInputStream(Channels.newInputStream(channel)) {
        @Override
        public long getPos() throws IOException {
          return channel.position();
        }

        @Override
        public void seek(long position) throws IOException {
          channel.position(position);
        }
      };
    }

    @Override
    public String toString() {
      return "it";
    }
  }
}
