package org.urnalake.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;

/** A JVM that does nothing; or, given a query, opens DuckDB and prints its first value. */
public final class Bare {
  private Bare() {}

  public static void main(String[] args) throws SQLException {
    if (args.length > 0) {
      try (Connection duckdb = DriverManager.getConnection("jdbc:duckdb:");
          ResultSet rows = duckdb.createStatement().executeQuery(args[0])) {
        System.out.println(rows.next() ? rows.getString(1) : "");
      }
    }
  }
}
