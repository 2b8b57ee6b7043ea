package org.urnalake.lakehouse.rows;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.ColumnType;
import org.urnalake.lakehouse.table.LakeException;

/** Flattens one record class into cells, and builds it again from them. */
final class RecordShape {
  private static final Map<Class<?>, ColumnType> TYPES =
      Map.of(
          boolean.class, ColumnType.BOOLEAN,
          Boolean.class, ColumnType.BOOLEAN,
          int.class, ColumnType.INT,
          Integer.class, ColumnType.INT,
          long.class, ColumnType.LONG,
          Long.class, ColumnType.LONG,
          Double.class, ColumnType.DOUBLE,
          LocalDate.class, ColumnType.DATE,
          Instant.class, ColumnType.TIMESTAMP,
          String.class, ColumnType.TEXT);

  /**
   * One component: a nested record, an enum with its constants' labels, or a plain value.
   *
   * @param cell the index of its first cell
   */
  private record Part(
      Method accessor, int cell, @Nullable RecordShape nested, Map<Object, String> labels) {}

  private final List<Part> parts = new ArrayList<>();
  private final Constructor<?> constructor;
  private final int firstCell;
  private final int endCell;

  /** Appends the class's columns to {@code columns}, whose indexes are the cells' indexes. */
  RecordShape(Class<?> type, String namePrefix, String descriptionPrefix, List<Column> columns) {
    firstCell = columns.size();
    RecordComponent[] components = type.getRecordComponents();
    for (RecordComponent component : components) {
      Describe describe = component.getAnnotation(Describe.class);
      String name =
          namePrefix + component.getName().replaceAll("(?=[A-Z])", "_").toLowerCase(Locale.ROOT);
      String description =
          (descriptionPrefix + " " + (describe == null ? "" : describe.value())).strip();
      int cell = columns.size();
      RecordShape nested = null;
      if (component.getType().isRecord()) {
        String prefix = describe != null && describe.prefix() ? name + "_" : namePrefix;
        nested = new RecordShape(component.getType(), prefix, description, columns);
      } else {
        columns.add(new Column(name, typeOf(component), description));
      }
      Method accessor = component.getAccessor();
      accessor.setAccessible(true);
      parts.add(new Part(accessor, cell, nested, labelsOf(component.getType())));
    }
    endCell = columns.size();
    try {
      constructor =
          type.getDeclaredConstructor(
              Stream.of(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
      constructor.setAccessible(true);
    } catch (NoSuchMethodException e) {
      throw new LinkageError("a record has its canonical constructor", e);
    }
  }

  private static ColumnType typeOf(RecordComponent component) {
    if (component.getGenericType() instanceof ParameterizedType list) {
      return list.getActualTypeArguments()[0] == String.class
          ? ColumnType.TEXT_LIST
          : ColumnType.INT_LIST;
    }
    Class<?> type = component.getType();
    return type.isEnum() ? ColumnType.TEXT : requireNonNull(TYPES.get(type), type.getName());
  }

  private static Map<Object, String> labelsOf(Class<?> type) {
    Map<Object, String> labels = new HashMap<>();
    if (type.isEnum()) {
      for (Object constant : type.getEnumConstants()) {
        labels.put(constant, ((Enum<?>) constant).name().toLowerCase(Locale.ROOT));
      }
    }
    return labels;
  }

  void flatten(@Nullable Object record, @Nullable Object[] cells)
      throws ReflectiveOperationException {
    if (record == null) {
      Arrays.fill(cells, firstCell, endCell, null);
      return;
    }
    for (Part part : parts) {
      Object value = part.accessor.invoke(record, (Object[]) null);
      if (part.nested != null) {
        part.nested.flatten(value, cells);
      } else {
        cells[part.cell] = part.labels.isEmpty() ? value : part.labels.get(value);
      }
    }
  }

  /** The record, or null if all of its cells are. */
  @Nullable Object build(@Nullable Object[] cells) throws ReflectiveOperationException {
    @Nullable Object[] arguments = new Object[parts.size()];
    boolean empty = true;
    for (int i = 0; i < arguments.length; i++) {
      Part part = parts.get(i);
      Object value = part.nested != null ? part.nested.build(cells) : cells[part.cell];
      arguments[i] = value == null || part.labels.isEmpty() ? value : constant(part, value);
      empty &= value == null;
    }
    return empty ? null : constructor.newInstance(arguments);
  }

  private static Object constant(Part part, Object label) {
    for (Map.Entry<Object, String> known : part.labels.entrySet()) {
      if (known.getValue().equals(label)) {
        return known.getKey();
      }
    }
    throw new LakeException(
        "The lake has the unknown "
            + part.accessor.getName()
            + " '"
            + label
            + "'. A newer urnalake wrote it; upgrade.");
  }
}
