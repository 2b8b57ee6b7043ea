package org.urnalake.lakehouse.table;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table as of one commit: its definition and its data files, in path order. */
public record Table(TableDefinition definition, List<DataFile> files) {
  public Table {
    files = files.stream().sorted(comparing(DataFile::path)).toList();
  }

  public static Table empty(TableDefinition definition) {
    return new Table(definition, List.of());
  }

  public String name() {
    return definition.name();
  }

  public long rows() {
    return DataFile.totalRows(files);
  }

  public long size() {
    return DataFile.totalSize(files);
  }

  /** This table with only some of its files. */
  public Table filter(Predicate<DataFile> keep) {
    return new Table(definition, files.stream().filter(keep).toList());
  }

  /** This table after some files have gone and others have come. */
  public Table with(Collection<DataFile> removed, Collection<DataFile> added) {
    Set<String> gone = removed.stream().map(DataFile::path).collect(toSet());
    Stream<DataFile> kept = files.stream().filter(file -> !gone.contains(file.path()));
    return new Table(definition, Stream.concat(kept, added.stream()).toList());
  }

  /** The files of this table that another lacks. */
  public List<DataFile> filesNotIn(Table other) {
    return with(other.files, List.of()).files;
  }

  /** Each partition's share of the table, in path order. */
  public Map<Partition, Table> partitions() {
    return files.stream()
        .collect(
            groupingBy(
                DataFile::partition,
                LinkedHashMap::new,
                Collectors.collectingAndThen(
                    Collectors.toList(), part -> new Table(definition, part))));
  }
}
