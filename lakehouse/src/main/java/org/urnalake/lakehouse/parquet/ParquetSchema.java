package org.urnalake.lakehouse.parquet;

import java.util.List;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.ColumnType;

/** The Parquet types in which Delta readers expect our columns. */
final class ParquetSchema {
  /** Definition levels of a list column: each says that one more thing on the path is there. */
  static final int NULL_LIST = 0;

  static final int EMPTY_LIST = 1;
  static final int NULL_ELEMENT = 2;
  static final int ELEMENT = 3;

  private ParquetSchema() {}

  static MessageType of(List<Column> columns) {
    return new MessageType(
        "table", columns.stream().map(column -> field(column.name(), column.type())).toList());
  }

  private static Type field(String name, ColumnType type) {
    return switch (type) {
      case BOOLEAN -> Types.optional(PrimitiveTypeName.BOOLEAN).named(name);
      case INT -> Types.optional(PrimitiveTypeName.INT32).named(name);
      case LONG -> Types.optional(PrimitiveTypeName.INT64).named(name);
      case DOUBLE -> Types.optional(PrimitiveTypeName.DOUBLE).named(name);
      case DATE ->
          Types.optional(PrimitiveTypeName.INT32).as(LogicalTypeAnnotation.dateType()).named(name);
      case TIMESTAMP ->
          Types.optional(PrimitiveTypeName.INT64)
              .as(LogicalTypeAnnotation.timestampType(true, LogicalTypeAnnotation.TimeUnit.MICROS))
              .named(name);
      case TEXT ->
          Types.optional(PrimitiveTypeName.BINARY)
              .as(LogicalTypeAnnotation.stringType())
              .named(name);
      case INT_LIST, TEXT_LIST ->
          Types.optionalList().element(field("element", type.leaf())).named(name);
    };
  }
}
