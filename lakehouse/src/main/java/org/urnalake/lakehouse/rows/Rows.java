package org.urnalake.lakehouse.rows;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.urnalake.lakehouse.table.Column;

/** Rows in memory: one vector for each column, all of one length between appends. */
public final class Rows {
  private final List<Column> columns;
  private final List<Vector> vectors;
  private final Map<String, Vector> byName = new HashMap<>();

  public Rows(List<Column> columns) {
    this.columns = List.copyOf(columns);
    this.vectors = columns.stream().map(column -> Vector.of(column.type())).toList();
    for (int i = 0; i < columns.size(); i++) {
      byName.put(columns.get(i).name(), vectors.get(i));
    }
  }

  public List<Column> columns() {
    return columns;
  }

  public int size() {
    return vectors.get(0).size();
  }

  /** Roughly the memory that the rows take. */
  public long bytes() {
    long bytes = 0;
    for (Vector vector : vectors) {
      bytes += vector.bytes();
    }
    return bytes;
  }

  public Vector vector(int column) {
    return vectors.get(column);
  }

  public Vector vector(String column) {
    return requireNonNull(byName.get(column), column);
  }

  public NumberVector numbers(String column) {
    return (NumberVector) vector(column);
  }

  public TextVector texts(String column) {
    return (TextVector) vector(column);
  }

  /** Adds some of the rows of a batch that has the same columns. */
  public void addRange(Rows source, int from, int to) {
    for (int i = 0; i < vectors.size(); i++) {
      vectors.get(i).addRange(source.vector(i), from, to);
    }
  }

  /** Drops the rows and keeps the memory for the next ones. */
  public void clear() {
    vectors.forEach(Vector::clear);
  }

  /** The same, but every text keeps its code. */
  public void clearKeepingCodes() {
    vectors.forEach(Vector::clearKeepingCodes);
  }
}
