package org.urnalake.query.csv;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.ColumnType;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.query.engine.Sql;

/**
 * One column of one file, and what its cells can be read as. Codes with leading zeros stay text.
 *
 * @param type null if every cell is empty
 * @param typed SQL for a cell as that type
 */
record CsvColumn(String name, String cell, @Nullable ColumnType type, String typed) {
  private static final Set<Spelling> NUMBERS =
      EnumSet.range(Spelling.INTEGER, Spelling.DECIMAL_COMMA);
  private static final Set<Spelling> DATES =
      EnumSet.range(Spelling.DAY_OR_MONTH_FIRST, Spelling.YEAR_FIRST);

  /**
   * Types a file's columns. Where a column's own cells read two ways, the others decide.
   *
   * @param decimalSeparator what the user says it is, if anything
   */
  static List<CsvColumn> of(
      CsvFile file,
      List<Set<Spelling>> spellings,
      @Nullable Character decimalSeparator,
      Consumer<String> notices) {
    Set<Spelling> inFile = EnumSet.noneOf(Spelling.class);
    spellings.stream()
        .filter(seen -> NUMBERS.containsAll(seen) || DATES.containsAll(seen))
        .forEach(inFile::addAll);
    List<CsvColumn> columns = new ArrayList<>();
    for (int i = 0; i < spellings.size(); i++) {
      Set<Spelling> seen = spellings.get(i);
      String cell = file.padded() ? "trim(c" + i + ")" : "c" + i;
      String name = file.names().get(i).isEmpty() ? "column_" + (i + 1) : file.names().get(i);
      CsvColumn text = new CsvColumn(name, cell, ColumnType.TEXT, cell);
      if (seen.isEmpty()) {
        if (!file.names().get(i).isEmpty()) {
          columns.add(text.as(null, "NULL"));
        }
      } else if (seen.equals(Set.of(Spelling.BOOLEAN))) {
        columns.add(text.as(ColumnType.BOOLEAN, text.trimmed() + "::BOOLEAN"));
      } else if (NUMBERS.containsAll(seen)) {
        columns.add(text.asNumber(file, seen, inFile, decimalSeparator));
      } else if (DATES.containsAll(seen)
          && !seen.containsAll(Set.of(Spelling.DAY_FIRST, Spelling.MONTH_FIRST))) {
        columns.add(text.asDate(file, seen, inFile, notices));
      } else {
        if (!Set.of(Spelling.INTEGER, Spelling.CODE).containsAll(seen) && seen.size() > 1) {
          notices.accept(
              file.path()
                  + ": the column "
                  + name
                  + " mixes kinds of value, so all of them were kept as text.");
        }
        columns.add(text);
      }
    }
    return columns;
  }

  private CsvColumn asNumber(
      CsvFile file, Set<Spelling> seen, Set<Spelling> inFile, @Nullable Character stated) {
    if (seen.equals(Set.of(Spelling.INTEGER))) {
      return as(ColumnType.LONG, trimmed() + "::BIGINT");
    }
    if (seen.containsAll(Set.of(Spelling.DECIMAL_POINT, Spelling.DECIMAL_COMMA))) {
      return this;
    }
    Spelling mark = decided(seen, inFile, Spelling.DECIMAL_POINT, Spelling.DECIMAL_COMMA);
    boolean comma;
    if (stated != null
        && !seen.contains(Spelling.DECIMAL_POINT)
        && !seen.contains(Spelling.DECIMAL_COMMA)) {
      comma = stated == ',';
    } else if (mark != null) {
      comma = mark == Spelling.DECIMAL_COMMA;
    } else if (file.delimiter().equals(",")
        ? !seen.contains(Spelling.COMMA_AND_THREE)
        : file.delimiter().equals(";") && !seen.contains(Spelling.POINT_AND_THREE)) {
      comma = seen.contains(Spelling.COMMA_AND_THREE);
    } else {
      throw new LakeException(
          "%s: in the column %s, numbers such as %s could have decimals or thousands. Say which with --decimal-separator . or --decimal-separator ,"
              .formatted(
                  file.path(), name, seen.contains(Spelling.COMMA_AND_THREE) ? "1,234" : "1.234"));
    }
    String plain = "translate(" + trimmed() + (comma ? ", ',.', '.')" : ", ',', '')");
    boolean whole =
        EnumSet.of(Spelling.INTEGER, comma ? Spelling.POINT_AND_THREE : Spelling.COMMA_AND_THREE)
            .containsAll(seen);
    return whole
        ? as(ColumnType.LONG, plain + "::BIGINT")
        : as(ColumnType.DOUBLE, plain + "::DOUBLE");
  }

  private CsvColumn asDate(
      CsvFile file, Set<Spelling> seen, Set<Spelling> inFile, Consumer<String> notices) {
    Spelling order = decided(seen, inFile, Spelling.DAY_FIRST, Spelling.MONTH_FIRST);
    if (order == null && seen.contains(Spelling.DAY_OR_MONTH_FIRST)) {
      notices.accept(
          file.path()
              + ": the dates in "
              + name
              + " could have the day or the month first. They were read day first, as Brazil writes"
              + " them.");
    }
    String yearFirst = Spelling.date(trimmed(), Spelling.YEAR_FIRST);
    String yearLast = Spelling.date(trimmed(), requireNonNullElse(order, Spelling.DAY_FIRST));
    return as(
        ColumnType.DATE,
        "if(regexp_matches(" + trimmed() + ", '^\\d{4}'), " + yearFirst + ", " + yearLast + ")");
  }

  /** Whichever of two spellings the column alone has, else the file. */
  private static @Nullable Spelling decided(
      Set<Spelling> seen, Set<Spelling> inFile, Spelling one, Spelling other) {
    for (Set<Spelling> evidence : List.of(seen, inFile)) {
      if (evidence.contains(one) != evidence.contains(other)) {
        return evidence.contains(one) ? one : other;
      }
    }
    return null;
  }

  private String trimmed() {
    return "nullif(trim(" + cell + "), '')";
  }

  private CsvColumn as(@Nullable ColumnType newType, String sql) {
    return new CsvColumn(name, cell, newType, sql);
  }

  /** SQL for a cell as the type that the table has, which is this one or a wider one. */
  String read(ColumnType wanted) {
    return wanted == ColumnType.TEXT ? cell : "(" + typed + ")::" + Sql.type(wanted);
  }

  /** The narrowest type that holds both without loss. */
  static ColumnType widest(ColumnType one, ColumnType other) {
    return one == other
        ? one
        : EnumSet.of(one, other).equals(EnumSet.of(ColumnType.LONG, ColumnType.DOUBLE))
            ? ColumnType.DOUBLE
            : ColumnType.TEXT;
  }
}
