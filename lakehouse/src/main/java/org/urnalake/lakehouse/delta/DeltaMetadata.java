package org.urnalake.lakehouse.delta;

import io.delta.kernel.internal.actions.Format;
import io.delta.kernel.internal.actions.Metadata;
import io.delta.kernel.internal.util.VectorUtils;
import io.delta.kernel.types.ArrayType;
import io.delta.kernel.types.BooleanType;
import io.delta.kernel.types.DataType;
import io.delta.kernel.types.DateType;
import io.delta.kernel.types.DoubleType;
import io.delta.kernel.types.FieldMetadata;
import io.delta.kernel.types.IntegerType;
import io.delta.kernel.types.LongType;
import io.delta.kernel.types.StringType;
import io.delta.kernel.types.StructField;
import io.delta.kernel.types.StructType;
import io.delta.kernel.types.TimestampType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.ColumnType;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.table.TableDefinition;

/** A table's definition as Delta metadata, and back. */
final class DeltaMetadata {
  private static final String COMMENT = "comment";
  private static final String SORTED_BY = "urnalake.sortedBy";
  private static final String CONFIDENTIAL = "urnalake.confidential";

  private DeltaMetadata() {}

  static Metadata of(String id, TableDefinition table) {
    StructType schema = schema(table);
    return new Metadata(
        id,
        Optional.of(table.name()),
        Optional.of(table.description()),
        new Format(),
        schema.toJson(),
        schema,
        VectorUtils.buildArrayValue(table.partitionedBy(), StringType.STRING),
        Optional.of(0L),
        VectorUtils.stringStringMapValue(properties(table)));
  }

  static StructType schema(TableDefinition table) {
    return new StructType(
        table.columns().stream()
            .map(
                column ->
                    new StructField(
                        column.name(),
                        type(column.type()),
                        true,
                        FieldMetadata.builder().putString(COMMENT, column.description()).build()))
            .toList());
  }

  private static Map<String, String> properties(TableDefinition table) {
    return new TreeMap<>(
        Map.of(
            "delta.enableExpiredLogCleanup",
            "false",
            SORTED_BY,
            String.join(",", table.sortedBy()),
            CONFIDENTIAL,
            Boolean.toString(table.confidential())));
  }

  static TableDefinition definition(String name, Metadata metadata) {
    List<Column> columns = new ArrayList<>();
    for (StructField field : metadata.getSchema().fields()) {
      ColumnType type =
          Stream.of(ColumnType.values())
              .filter(candidate -> type(candidate).equivalent(field.getDataType()))
              .findFirst()
              .orElseThrow(
                  () ->
                      new LakeException(
                          "Another program gave the table %s the column %s of type %s, which urnalake cannot read. Put the table back from a copy of the lake."
                              .formatted(name, field.getName(), field.getDataType())));
      columns.add(
          new Column(
              field.getName(), type, Objects.toString(field.getMetadata().get(COMMENT), "")));
    }
    String sortedBy = metadata.getConfiguration().getOrDefault(SORTED_BY, "");
    return new TableDefinition(
        name,
        metadata.getDescription().orElse(""),
        columns,
        VectorUtils.toJavaList(metadata.getPartitionColumns()),
        sortedBy.isEmpty() ? List.of() : List.of(sortedBy.split(",")),
        Boolean.parseBoolean(metadata.getConfiguration().get(CONFIDENTIAL)));
  }

  private static DataType type(ColumnType type) {
    return switch (type) {
      case BOOLEAN -> BooleanType.BOOLEAN;
      case INT -> IntegerType.INTEGER;
      case LONG -> LongType.LONG;
      case DOUBLE -> DoubleType.DOUBLE;
      case DATE -> DateType.DATE;
      case TIMESTAMP -> TimestampType.TIMESTAMP;
      case TEXT -> StringType.STRING;
      case INT_LIST, TEXT_LIST -> new ArrayType(type(type.leaf()), true);
    };
  }
}
