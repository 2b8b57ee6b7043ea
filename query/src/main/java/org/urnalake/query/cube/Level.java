package org.urnalake.query.cube;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.urnalake.query.engine.Sql;

/** A level of the cube. */
public enum Level {
  ALL(),
  COUNTRY("election_date"),
  UF("election_date", "uf"),
  MUNICIPALITY("election_date", "uf", "municipality"),
  ZONE("election_date", "uf", "zone"),
  MUNICIPALITY_ZONE("election_date", "uf", "municipality", "zone"),
  SECTION("election_date", "uf", "municipality", "zone", "section");

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> keys;

  Level(String... keys) {
    this.keys = List.of(keys);
  }

  public String label() {
    return name().toLowerCase(Locale.ROOT);
  }

  private boolean has(String filter) {
    return keys.contains(
        filter.equals("year") || filter.equals("round") ? "election_date" : filter);
  }

  /** The coarsest level whose rows have the columns of {@code start} and all that are filtered. */
  public static Level finestOf(Level start, Set<String> filters) {
    return Stream.of(values())
        .filter(
            level -> level.keys.containsAll(start.keys) && filters.stream().allMatch(level::has))
        .findFirst()
        .orElseThrow();
  }

  /** The query for this level's rows of the cube. */
  public String query(Map<String, Object> filters) {
    return "FROM cube WHERE level = '"
        + label()
        + "' AND "
        + condition(filters)
        + " ORDER BY election_date, uf, municipality, zone, section";
  }

  /** Filters by the name of a column, or {@code year}, as a condition. */
  public static String condition(Map<String, Object> filters) {
    return filters.entrySet().stream()
        .map(
            filter ->
                (filter.getKey().equals("year")
                        ? "year(election_date)"
                        : Sql.identifier(filter.getKey()))
                    + " = "
                    + Sql.literal(filter.getValue()))
        .reduce("true", (all, one) -> all + " AND " + one);
  }
}
