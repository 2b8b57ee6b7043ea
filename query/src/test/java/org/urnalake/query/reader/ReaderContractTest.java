package org.urnalake.query.reader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.parquet.TableWriter;
import org.urnalake.lakehouse.table.Table;
import org.urnalake.lakehouse.testing.Notes;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Resources;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;

/** What both readers must do. The extension's half is skipped where it is not installed. */
class ReaderContractTest {
  @TempDir Path folder;

  private static List<List<Object>> rows(Snapshot snapshot, TableReader.Choice choice, String sql)
      throws Exception {
    try (Database probe = new Database(Resources.ALL)) {
      assumeTrue(
          choice == TableReader.Choice.KERNEL || ExtensionReader.load(probe),
          "DuckDB's delta extension is not installed");
    }
    try (Session session =
        new Session(snapshot, new Settings(Resources.ALL, choice, null, Long.MAX_VALUE))) {
      return session.rows(sql);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"KERNEL", "EXTENSION"})
  void eachVersionHasItsRowsUnderPartitionFiltersAcrossACheckpoint(TableReader.Choice choice)
      throws Exception {
    Lake lake = Lake.at(folder);
    for (int id = 0; id < 12; id++) {
      Notes.append(lake, Notes.numbered(id % 2 == 0 ? "even" : "odd", id, id + 1));
    }
    Notes.optimize(lake);
    assertThat(
            rows(
                lake.latest(),
                choice,
                "SELECT count(*), sum(id)::INT FROM notes WHERE shelf = 'odd'"))
        .containsExactly(List.of(6L, 36));
    assertThat(rows(lake.at(3), choice, "SELECT id FROM notes ORDER BY id"))
        .containsExactly(List.of(0), List.of(1), List.of(2));
    assertThat(rows(lake.at(0), choice, "FROM notes")).isEmpty();
    assertThat(rows(lake.latest(), choice, "SELECT id FROM notes EXCEPT SELECT id FROM v11.notes"))
        .containsExactly(List.of(11));
  }

  @ParameterizedTest
  @EnumSource(names = {"KERNEL", "EXTENSION"})
  void oddFoldersAndValuesAndUncommittedFilesChangeNothing(TableReader.Choice choice)
      throws Exception {
    List<String> shelves = Arrays.asList("50%", "a b", "null", "x=y", null);
    for (String name : List.of("it's [a] l*ke", "id=9")) {
      Lake lake = Lake.at(folder.resolve(name));
      Notes.append(lake, shelves.stream().map(shelf -> new Notes.Note(shelf, 1, "t")).toList());
      TableWriter.write(lake.storage(), Notes.TABLE, Notes.numbered("a b", 5, 9));
      assertThat(rows(lake.latest(), choice, "FROM notes ORDER BY shelf"))
          .isEqualTo(shelves.stream().map(shelf -> Arrays.<Object>asList(shelf, 1, "t")).toList());
    }
  }

  @Test
  void aReaderThatLosesRowsUnderAFilterIsNotReliedOn() throws Exception {
    Snapshot snapshot =
        Notes.append(
            Lake.at(folder), List.of(new Notes.Note("a", 1, ""), new Notes.Note("b", 2, "")));
    record Lossy(String name, String condition) implements TableReader {
      @Override
      public String query(Snapshot version, Table part) {
        return "SELECT * REPLACE ("
            + condition
            + " AS shelf) FROM ("
            + new KernelReader().query(version, part)
            + ")";
      }
    }
    try (Database database = new Database(Resources.ALL)) {
      for (Lossy candidate : List.of(new Lossy("sound", "shelf"), new Lossy("lossy", "'a'"))) {
        TableReader checked = new CheckedReader(database, candidate);
        assertThat(
                database.number(
                    "SELECT count(*) FROM ("
                        + checked.query(snapshot, snapshot.table("notes"))
                        + ") WHERE shelf = 'b'"))
            .isOne();
        assertThat(checked.name()).startsWith(candidate.name.equals("sound") ? "sound" : "kernel");
      }
    }
  }

  @Test
  void aRepositoryWithoutTheExtensionSaysHowToGoOn() throws Exception {
    try (Database database = new Database(Resources.ALL)) {
      database.execute("SET extension_directory = " + Sql.literal(folder.resolve("extensions")));
      assertThat(TableReader.open(database, TableReader.Choice.AUTO, null).name())
          .isEqualTo("kernel");
      assertThatThrownBy(
              () -> TableReader.open(database, TableReader.Choice.EXTENSION, folder.toString()))
          .hasMessageContainingAll(folder.toString(), "--reader kernel");
    }
  }
}
