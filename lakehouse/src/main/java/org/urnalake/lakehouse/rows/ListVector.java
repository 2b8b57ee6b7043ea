package org.urnalake.lakehouse.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column of lists, held as all their elements and the place where each list ends. */
public final class ListVector extends Vector {
  private final Vector elements;
  private int[] ends = {};

  ListVector(Vector elements) {
    this.elements = elements;
  }

  public Vector elements() {
    return elements;
  }

  public int start(int row) {
    return row == 0 ? 0 : ends[row - 1];
  }

  public int end(int row) {
    return ends[row];
  }

  /** Adds a list of the elements that came since the last one. */
  public void endList() {
    reserve(1);
    ends[size++] = elements.size;
  }

  @Override
  int capacity() {
    return ends.length;
  }

  @Override
  void resize(int capacity) {
    ends = Arrays.copyOf(ends, capacity);
  }

  @Override
  void fill(int from, int to, long end) {
    Arrays.fill(ends, from, to, (int) end);
  }

  @Override
  void clear() {
    super.clear();
    elements.clear();
  }

  @Override
  void clearKeepingCodes() {
    super.clearKeepingCodes();
    elements.clearKeepingCodes();
  }

  @Override
  long bytes() {
    return (long) Integer.BYTES * size + elements.bytes();
  }

  @Override
  void addPlaceholder() {
    endList();
  }

  @Override
  void addValue(Object value) {
    for (Object element : (List<?>) value) {
      elements.addObject(element);
    }
    endList();
  }

  @Override
  Object value(int row) {
    List<@Nullable Object> list = new ArrayList<>();
    for (int i = start(row); i < end(row); i++) {
      list.add(elements.get(i));
    }
    return Collections.unmodifiableList(list);
  }

  @Override
  void addSlots(Vector source, int from, int to) {
    ListVector lists = (ListVector) source;
    for (int row = from; row < to; row++) {
      addValue(lists.value(row));
    }
  }
}
