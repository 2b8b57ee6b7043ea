package org.urnalake.lakehouse.delta;

import static java.util.Objects.requireNonNull;

import io.delta.kernel.Operation;
import io.delta.kernel.Snapshot;
import io.delta.kernel.SnapshotBuilder;
import io.delta.kernel.TableManager;
import io.delta.kernel.Transaction;
import io.delta.kernel.commit.CommitResponse;
import io.delta.kernel.commit.Committer;
import io.delta.kernel.data.FilteredColumnarBatch;
import io.delta.kernel.data.Row;
import io.delta.kernel.defaults.engine.DefaultEngine;
import io.delta.kernel.defaults.internal.json.JsonUtils;
import io.delta.kernel.engine.Engine;
import io.delta.kernel.internal.ScanImpl;
import io.delta.kernel.internal.actions.Metadata;
import io.delta.kernel.internal.actions.Protocol;
import io.delta.kernel.internal.actions.SingleAction;
import io.delta.kernel.internal.files.ParsedPublishedDeltaData;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.transaction.CreateTableTransactionBuilder;
import io.delta.kernel.transaction.DataLayoutSpec;
import io.delta.kernel.utils.CloseableIterable;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.FileStatus;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileAlreadyExistsException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.storage.Json;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.table.TableDefinition;

/** Lists, commits to and checkpoints one table through Delta Kernel. */
public final class KernelTable {
  private static final Protocol PROTOCOL = new Protocol(1, 2);

  private final Storage storage;
  private final DeltaLog log;
  private final String path;

  public KernelTable(Storage storage, String name) {
    this.storage = storage;
    this.log = new DeltaLog(storage, name);
    this.path = StorageFileIo.ROOT + name;
  }

  public Table read(long version) throws IOException {
    Engine engine = DefaultEngine.create(new StorageFileIo(storage));
    try {
      Snapshot snapshot = at(version).build(engine);
      if (snapshot.getProtocol().getMinReaderVersion() > PROTOCOL.getMinReaderVersion()) {
        throw new LakeException(
            "Another program turned on Delta features in "
                + storage.locate(log.table())
                + ", such as deletion vectors or column mapping, that urnalake cannot read. Put the"
                + " table back from a copy of the lake.");
      }
      TableDefinition definition = DeltaMetadata.definition(log.table(), snapshot.getMetadata());
      return new Table(definition, files(engine, snapshot, definition));
    } catch (LakeException e) {
      throw e;
    } catch (RuntimeException e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      throw new LakeException(
          "Cannot read the Delta log of %s at its version %s: %s. Run `urnalake verify`."
              .formatted(storage.locate(log.table()), version, cause.getMessage()),
          e);
    }
  }

  private static List<DataFile> files(Engine engine, Snapshot snapshot, TableDefinition table)
      throws IOException {
    List<DataFile> files = new ArrayList<>();
    try (CloseableIterator<FilteredColumnarBatch> batches =
        ((ScanImpl) snapshot.getScanBuilder().build()).getScanFiles(engine, true)) {
      while (batches.hasNext()) {
        for (Row row : batches.next().getRows().toInMemoryList()) {
          DataFile file =
              Actions.dataFile(Json.MAPPER.readTree(JsonUtils.rowToJson(row)).path("add"));
          Partition ordered =
              Partition.of(
                  table, table.partitionedBy().stream().map(file.partition()::value).toList());
          files.add(
              new DataFile(file.path(), ordered, file.size(), file.sha256(), file.statistics()));
        }
      }
    }
    return files;
  }

  /**
   * Commits the difference between two states of the table, durably and with no retry.
   *
   * @param before the table at {@code version - 1}; ignored for version 0
   * @throws FileAlreadyExistsException if the version is taken
   */
  public Commit commit(long version, Table before, Table after, CommitInfo info, boolean dataChange)
      throws IOException {
    String id = version == 0 ? UUID.randomUUID().toString() : id();
    List<String> lines = new ArrayList<>();
    if (version == 0) {
      lines.add(JsonUtils.rowToJson(SingleAction.createProtocolSingleAction(PROTOCOL.toRow())));
    }
    if (version == 0 || !before.definition().equals(after.definition())) {
      Metadata metadata = DeltaMetadata.of(id, after.definition());
      lines.add(JsonUtils.rowToJson(SingleAction.createMetadataSingleAction(metadata.toRow())));
    }
    Stream<String> changes =
        Stream.concat(
            before.filesNotIn(after).stream()
                .map(file -> Actions.remove(file, info.timestamp(), dataChange)),
            after.filesNotIn(before).stream()
                .map(file -> Actions.add(file, info.timestamp(), dataChange)));
    SealingCommitter committer = new SealingCommitter(info, lines);
    Engine engine = DefaultEngine.create(new StorageFileIo(storage));
    try {
      Transaction transaction =
          version == 0
              ? creation(after.definition(), committer).build(engine)
              : at(version - 1)
                  .withProtocolAndMetadata(PROTOCOL, DeltaMetadata.of(id, before.definition()))
                  .withCommitter(committer)
                  .build(engine)
                  .buildUpdateTableTransaction(CommitInfo.ENGINE, Operation.WRITE)
                  .withMaxRetries(0)
                  .build(engine);
      Iterator<Row> rows =
          changes.map(line -> JsonUtils.rowFromJson(line, SingleAction.FULL_SCHEMA)).iterator();
      transaction.commit(
          engine, CloseableIterable.inMemoryIterable(Utils.toCloseableIterator(rows)));
    } catch (RuntimeException e) {
      throw storageFailure(e);
    }
    return requireNonNull(committer.written);
  }

  /** Writes a checkpoint, which appears only if Kernel finishes it. */
  public void checkpoint(long version) throws IOException {
    StorageFileIo files = new StorageFileIo(storage);
    Engine engine = DefaultEngine.create(files);
    try {
      at(version).build(engine).writeCheckpoint(engine);
    } catch (RuntimeException e) {
      throw storageFailure(e);
    }
    files.publish();
  }

  /** The storage failure that Kernel has wrapped. */
  private static IOException storageFailure(RuntimeException wrapper) {
    for (Throwable cause = wrapper; cause != null; cause = cause.getCause()) {
      if (cause instanceof IOException failure) {
        return failure;
      }
    }
    throw wrapper;
  }

  private SnapshotBuilder at(long version) {
    return TableManager.loadSnapshot(path).atVersion(version);
  }

  private String id() throws IOException {
    return log.readUndamaged(0).actions().stream()
        .filter(action -> action.has("metaData"))
        .findFirst()
        .orElseThrow()
        .at("/metaData/id")
        .asText();
  }

  private CreateTableTransactionBuilder creation(TableDefinition table, Committer committer) {
    List<io.delta.kernel.expressions.Column> partitions =
        table.partitionedBy().stream().map(io.delta.kernel.expressions.Column::new).toList();
    return TableManager.buildCreateTableTransaction(
            path, DeltaMetadata.schema(table), CommitInfo.ENGINE)
        .withDataLayoutSpec(
            partitions.isEmpty()
                ? DataLayoutSpec.noDataLayout()
                : DataLayoutSpec.partitioned(partitions))
        .withMaxRetries(0)
        .withCommitter(committer);
  }

  /**
   * Publishes the file actions that Kernel passes, under our own commitInfo and metadata: Kernel's
   * have no metrics and no table description, and it changes a schema only with column mapping.
   */
  private final class SealingCommitter implements Committer {
    private final CommitInfo info;
    private final List<String> lines;
    private @Nullable Commit written;

    SealingCommitter(CommitInfo info, List<String> lines) {
      this.info = info;
      this.lines = lines;
    }

    @Override
    public CommitResponse commit(
        Engine engine,
        CloseableIterator<Row> actions,
        io.delta.kernel.commit.CommitMetadata target) {
      for (Row action : actions.toInMemoryList()) {
        if (!action.isNullAt(SingleAction.ADD_FILE_ORDINAL)
            || !action.isNullAt(SingleAction.REMOVE_FILE_ORDINAL)) {
          lines.add(JsonUtils.rowToJson(action));
        }
      }
      Commit commit = Commit.sealed(target.getVersion(), info, lines);
      String file = log.path(commit.version());
      try {
        storage.write(file, commit.bytes());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      written = commit;
      return new CommitResponse(
          ParsedPublishedDeltaData.forFileStatus(
              FileStatus.of(StorageFileIo.ROOT + file, commit.bytes().length, info.timestamp())));
    }
  }
}
