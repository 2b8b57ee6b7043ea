package org.urnalake.query.csv;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Set;
import java.util.stream.Stream;
import org.urnalake.query.engine.Sql;

/** How a cell is written. Every cell of a file is looked at, so no late one is misread. */
enum Spelling {
  INTEGER(1, ""),
  /** Either decimals or thousands. */
  POINT_AND_THREE(2, "-?[1-9]\\d{0,2}\\.\\d{3}"),
  COMMA_AND_THREE(4, "-?[1-9]\\d{0,2},\\d{3}"),
  DECIMAL_POINT(
      8, "-?((0|[1-9]\\d{0,14})\\.\\d+([eE][-+]?\\d+)?|[1-9]\\d{0,2}(,\\d{3}){1,4}(\\.\\d+)?)"),
  DECIMAL_COMMA(16, "-?((0|[1-9]\\d{0,14})?,\\d+|[1-9]\\d{0,2}(\\.\\d{3}){1,4}(,\\d+)?)"),
  /** A date that reads both ways. */
  DAY_OR_MONTH_FIRST(32, ""),
  DAY_FIRST(64, ""),
  MONTH_FIRST(128, ""),
  YEAR_FIRST(256, ""),
  BOOLEAN(512, ""),
  /** Digits with leading zeros, or too many for a number. */
  CODE(1024, "\\d+"),
  TEXT(2048, "");

  private final int bit;
  private final String pattern;

  Spelling(int bit, String pattern) {
    this.bit = bit;
    this.pattern = pattern;
  }

  /** SQL for the spellings of a column's cells, as bits. */
  static String of(String column) {
    String cell = "trim(" + column + ")";
    String numbers =
        Stream.of(values())
            .filter(spelling -> !spelling.pattern.isEmpty())
            .map(
                spelling ->
                    " WHEN regexp_full_match("
                        + cell
                        + ", "
                        + Sql.literal(spelling.pattern)
                        + ") THEN "
                        + spelling.bit)
            .collect(joining());
    String dayFirst = date(cell, DAY_FIRST) + " IS NOT NULL";
    String monthFirst = date(cell, MONTH_FIRST) + " IS NOT NULL";
    return "coalesce(bit_or(CASE WHEN "
        + column
        + " IS NULL THEN 0"
        + " WHEN try_cast("
        + column
        + " AS BIGINT) IS NOT NULL AND try_cast("
        + column
        + " AS BIGINT)::VARCHAR = "
        + cell
        + " THEN "
        + INTEGER.bit
        + " WHEN "
        + column
        + " >= ':' THEN if(lower("
        + cell
        + ") IN ('true', 'false'), "
        + BOOLEAN.bit
        + ", "
        + TEXT.bit
        + ")"
        + " WHEN "
        + cell
        + " = '' THEN 0"
        + " WHEN regexp_full_match("
        + cell
        + ", '\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}') THEN CASE"
        + " WHEN "
        + dayFirst
        + " THEN if("
        + monthFirst
        + ", "
        + DAY_OR_MONTH_FIRST.bit
        + ", "
        + DAY_FIRST.bit
        + ")"
        + " WHEN "
        + monthFirst
        + " THEN "
        + MONTH_FIRST.bit
        + " ELSE "
        + TEXT.bit
        + " END"
        + " WHEN regexp_full_match("
        + cell
        + ", '\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?') THEN if("
        + date(cell, YEAR_FIRST)
        + " IS NULL, "
        + TEXT.bit
        + ", "
        + YEAR_FIRST.bit
        + ")"
        + numbers
        + " ELSE "
        + TEXT.bit
        + " END), 0)";
  }

  static Set<Spelling> in(int bits) {
    return Stream.of(values()).filter(spelling -> (bits & spelling.bit) != 0).collect(toSet());
  }

  /** SQL that reads a cell as a date in one of the three orders, or gives null. */
  static String date(String cell, Spelling order) {
    String format =
        order == DAY_FIRST ? "%d/%m/%Y" : order == MONTH_FIRST ? "%m/%d/%Y" : "%Y/%m/%d";
    return "try_strptime(translate(" + cell + ", '-.', '//'), '" + format + "')::DATE";
  }
}
