package org.urnalake.lakehouse.rows;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.ColumnType;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.TableDefinition;

/**
 * A table declared by a record class, so that its schema, its descriptions, its writer and its
 * reader cannot drift apart. Each component is a column named in snake case; a nested record
 * contributes its own components, and an enum is stored as its lower-case name.
 */
public final class RecordTable<R> {
  private final Class<R> type;
  private final RecordShape shape;
  private final TableDefinition definition;
  private final int[] storedCells;
  private final int[] partitionCells;

  private RecordTable(Class<R> type, RecordShape shape, TableDefinition definition) {
    this.type = type;
    this.shape = shape;
    this.definition = definition;
    List<Column> columns = definition.columns();
    storedCells = definition.storedColumns().stream().mapToInt(columns::indexOf).toArray();
    partitionCells =
        definition.partitionedBy().stream()
            .map(definition::column)
            .mapToInt(columns::indexOf)
            .toArray();
  }

  public static <R extends Record> RecordTable<R> of(
      Class<R> type, String name, String description) {
    List<Column> columns = new ArrayList<>();
    RecordShape shape = new RecordShape(type, "", "", columns);
    return new RecordTable<>(
        type, shape, new TableDefinition(name, description, columns, List.of(), List.of(), false));
  }

  public RecordTable<R> partitionedBy(List<String> columns) {
    return with(columns, definition.sortedBy(), definition.confidential());
  }

  public RecordTable<R> sortedBy(List<String> columns) {
    return with(definition.partitionedBy(), columns, definition.confidential());
  }

  public RecordTable<R> confidential() {
    return with(definition.partitionedBy(), definition.sortedBy(), true);
  }

  private RecordTable<R> with(
      List<String> partitionedBy, List<String> sortedBy, boolean confidential) {
    return new RecordTable<>(
        type,
        shape,
        new TableDefinition(
            name(),
            definition.description(),
            definition.columns(),
            partitionedBy,
            sortedBy,
            confidential));
  }

  public TableDefinition definition() {
    return definition;
  }

  public String name() {
    return definition.name();
  }

  /** A record's values, one for each column of the definition. */
  public List<@Nullable Object> cells(R record) {
    @Nullable Object[] cells = new Object[definition.columns().size()];
    flatten(record, cells);
    return Arrays.asList(cells);
  }

  /** Adds each record to the rows that {@code target} gives for its partition. */
  public void append(Iterable<R> records, Function<Partition, Rows> target) {
    @Nullable Object[] cells = new Object[definition.columns().size()];
    @Nullable Object[] partition = new Object[partitionCells.length];
    Rows rows = null;
    for (R record : records) {
      flatten(record, cells);
      for (int i = 0; i < partition.length; i++) {
        if (!Objects.equals(partition[i], cells[partitionCells[i]])) {
          partition[i] = cells[partitionCells[i]];
          rows = null;
        }
      }
      if (rows == null) {
        rows = target.apply(Partition.of(definition, Arrays.asList(partition)));
      }
      for (int i = 0; i < storedCells.length; i++) {
        rows.vector(i).addObject(cells[storedCells[i]]);
      }
    }
  }

  private void flatten(R record, @Nullable Object[] cells) {
    try {
      shape.flatten(record, cells);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("cannot take apart a row of " + name(), e);
    }
  }

  /** The records in slices that hold all of the table's stored columns. */
  public List<R> records(List<Slice> slices) {
    List<R> records = new ArrayList<>();
    @Nullable Object[] cells = new Object[definition.columns().size()];
    for (Slice slice : slices) {
      for (int cell : partitionCells) {
        Column column = definition.columns().get(cell);
        String value = slice.partition().value(column.name());
        cells[cell] =
            value != null && column.type() == ColumnType.DATE ? LocalDate.parse(value) : value;
      }
      for (int row = slice.from(); row < slice.to(); row++) {
        for (int i = 0; i < storedCells.length; i++) {
          cells[storedCells[i]] = slice.rows().vector(i).get(row);
        }
        try {
          records.add(type.cast(requireNonNull(shape.build(cells))));
        } catch (ReflectiveOperationException e) {
          throw new IllegalStateException("cannot build a row of " + name(), e);
        }
      }
    }
    return records;
  }
}
