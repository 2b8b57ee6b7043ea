package org.urnalake.query.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.ColumnType;
import org.urnalake.lakehouse.table.Partition;

/** Writes values into SQL so that they stay values, and loads the SQL that ships as resources. */
public final class Sql {
  private static final Pattern PARAMETER = Pattern.compile("\\$\\{(\\w+)}");

  private Sql() {}

  public static String identifier(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  public static String identifiers(Collection<String> names) {
    return names.stream().map(Sql::identifier).collect(joining(", "));
  }

  public static String literal(@Nullable Object value) {
    if (value == null || value instanceof Number || value instanceof Boolean) {
      return String.valueOf(value);
    }
    return "'" + value.toString().replace("'", "''").replace("\0", "\uFFFD") + "'";
  }

  /** A list of files. DuckDB takes each name as a pattern, so its wildcards are made plain. */
  public static String files(Collection<?> paths) {
    return paths.stream()
        .map(path -> literal(path.toString().replaceAll("[*?\\[]", "[$0]")))
        .collect(joining(", ", "[", "]"));
  }

  public static String type(ColumnType type) {
    return switch (type) {
      case BOOLEAN, DOUBLE, DATE -> type.name();
      case INT -> "INTEGER";
      case LONG -> "BIGINT";
      case TIMESTAMP -> "TIMESTAMPTZ";
      case TEXT -> "VARCHAR";
      case INT_LIST, TEXT_LIST -> type(type.leaf()) + "[]";
    };
  }

  /** A query with these columns and no rows. */
  public static String empty(List<Column> columns) {
    return columns.stream()
        .map(column -> "NULL::" + type(column.type()) + " AS " + identifier(column.name()))
        .collect(joining(", ", "SELECT ", " WHERE false"));
  }

  /** A condition that holds for one partition's rows. */
  public static String in(Partition partition) {
    return partition.values().entrySet().stream()
        .map(
            value ->
                identifier(value.getKey())
                    + (value.getValue() == null ? " IS NULL" : " = " + literal(value.getValue())))
        .reduce("true", (all, one) -> all + " AND " + one);
  }

  /** A resource beside a class. */
  public static String resource(Class<?> neighbour, String name) {
    try (InputStream in = requireNonNull(neighbour.getResourceAsStream(name + ".sql"), name)) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Puts SQL in place of each {@code ${name}}. */
  public static String fill(String template, Map<String, String> parameters) {
    return PARAMETER
        .matcher(template)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    requireNonNull(parameters.get(found.group(1)), found.group())));
  }
}
