package org.urnalake.query.session;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.urnalake.lakehouse.table.Partition;
import org.urnalake.lakehouse.table.Statistics;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.engine.Token;

/**
 * Rules a table's files out by filters as DuckDB's plans print them. What it is unsure of, it
 * keeps.
 */
final class Pruning {
  private static final Pattern COMPARISON =
      Pattern.compile("\"?(\\w+)\"?(=|>=|<=|>|<)(-?\\d{1,18})");
  private static final Pattern LIST = Pattern.compile("\"?(\\w+)\"? IN \\(([-\\d, ]+)\\)");

  private final Database database;
  private Table table;

  Pruning(Database database, Table table) {
    this.database = database;
    this.table = table;
  }

  /** Each filter is on one column. Only pushed ones will do: any other may print an alias. */
  Table apply(List<String> pushed) {
    // A plan breaks a filter at a line feed in a string, and the pieces are no filters.
    if (pushed.stream()
        .anyMatch(filter -> filter.chars().filter(c -> c == '\'').count() % 2 != 0)) {
      return table;
    }
    for (String printed : pushed) {
      String filter = printed.replaceFirst("^optional: ", "");
      if (mentionsPartition(filter)) {
        byPartition(filter);
      } else {
        table = table.filter(file -> mayMatch(file.statistics(), filter));
      }
    }

    return table;
  }

  private boolean mentionsPartition(String filter) {
    return Token.scan(filter).stream()
        .anyMatch(
            token ->
                token.isName()
                    && table.definition().partitionedBy().stream()
                        .anyMatch(token.text()::equalsIgnoreCase));
  }

  private void byPartition(String filter) {
    List<Partition> partitions = List.copyOf(table.partitions().keySet());
    List<String> columns = table.definition().partitionedBy();
    StringJoiner values = new StringJoiner(", ");
    for (int i = 0; i < partitions.size(); i++) {
      Partition partition = partitions.get(i);
      values.add(
          columns.stream()
              .map(
                  column ->
                      Sql.literal(partition.value(column))
                          + "::"
                          + Sql.type(table.definition().column(column).type()))
              .collect(joining(", ", "(" + i + ", ", ")")));
    }
    try {
      Set<Partition> kept =
          database
              .rows(
                  "SELECT #1 FROM (VALUES "
                      + values
                      + ") AS partitions(\"#\", "
                      + Sql.identifiers(columns)
                      + ") WHERE "
                      + filter)
              .stream()
              .map(row -> partitions.get((Integer) requireNonNull(row.get(0))))
              .collect(toSet());
      table = table.filter(file -> kept.contains(file.partition()));
    } catch (SQLException ignored) {
      // Not every filter that a plan prints is SQL.
    }
  }

  private static boolean mayMatch(Statistics statistics, String filter) {
    Matcher list = LIST.matcher(filter);
    if (list.matches()) {
      return Stream.of(list.group(2).split(", "))
          .anyMatch(value -> mayMatch(statistics, list.group(1) + "=" + value));
    }
    List<List<Matcher>> alternatives =
        Stream.of(filter.split(" OR "))
            .map(all -> Stream.of(all.split(" AND ")).map(COMPARISON::matcher).toList())
            .toList();
    return !alternatives.stream().flatMap(List::stream).allMatch(Matcher::matches)
        || alternatives.stream()
            .anyMatch(all -> all.stream().allMatch(comparison -> mayHold(statistics, comparison)))
        || (alternatives.size() > 1 && filter.contains(" AND "));
  }

  private static boolean mayHold(Statistics statistics, Matcher comparison) {
    long value = Long.parseLong(comparison.group(3));
    String operator = comparison.group(2);
    return statistics.mayHold(
        comparison.group(1),
        operator.startsWith("<") ? Long.MIN_VALUE : value,
        operator.startsWith(">") ? Long.MAX_VALUE : value);
  }
}
