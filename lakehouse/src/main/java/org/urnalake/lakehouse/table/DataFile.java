package org.urnalake.lakehouse.table;

import java.util.Collection;
import java.util.UUID;

/**
 * One Parquet file of a table.
 *
 * @param path relative to the table's folder
 * @param sha256 recorded when the file was written; empty for another program's file
 */
public record DataFile(
    String path, Partition partition, long size, String sha256, Statistics statistics) {
  /** A path that no other file has. */
  public static String newPath(Partition partition) {
    return partition.folder() + "part-" + UUID.randomUUID() + ".zstd.parquet";
  }

  /** Whether {@link #newPath} could have given a file this name. */
  public static boolean isOurName(String name) {
    return name.matches("part-[-0-9a-f]{36}\\.zstd\\.parquet");
  }

  public long rows() {
    return statistics.rows();
  }

  /** The file's path in the lake. */
  public String pathIn(String table) {
    return table + "/" + path;
  }

  public static long totalSize(Collection<DataFile> files) {
    return files.stream().mapToLong(DataFile::size).sum();
  }

  public static long totalRows(Collection<DataFile> files) {
    return files.stream().mapToLong(DataFile::rows).sum();
  }
}
