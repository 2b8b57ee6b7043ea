package org.urnalake.ops.page;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.urnalake.query.cube.Level;
import org.urnalake.query.engine.Sql;

/**
 * A place on the page, as its URL has it: {@code election/uf/municipality/zone/section}, to any
 * depth. It is all that a browser can ask for.
 */
record Spot(List<String> parts) {
  static final List<Level> LEVELS =
      List.of(Level.COUNTRY, Level.UF, Level.MUNICIPALITY, Level.MUNICIPALITY_ZONE, Level.SECTION);
  static final List<String> COLUMNS =
      List.of("election_date", "uf", "municipality", "zone", "section");

  private static final String NO_STATE = "--";
  private static final Pattern PATH =
      Pattern.compile("\\d{4}-\\d\\d-\\d\\d(/([A-Z]{2}|--)(/\\d{1,9}){0,3})?");

  static Optional<Spot> parse(String path) {
    return PATH.matcher(path).matches()
        ? Optional.of(new Spot(List.of(path.split("/"))))
        : Optional.empty();
  }

  /** The index of its level in {@link #LEVELS}. */
  int depth() {
    return parts.size() - 1;
  }

  /** The condition on its columns, from the {@code first} on. */
  String condition(int first) {
    StringJoiner all = new StringJoiner(" AND ").setEmptyValue("true");
    for (int i = first; i < parts.size(); i++) {
      all.add(
          COLUMNS.get(i)
              + (parts.get(i).equals(NO_STATE) ? " IS NULL" : " = " + Sql.literal(parts.get(i))));
    }
    return all.toString();
  }
}
