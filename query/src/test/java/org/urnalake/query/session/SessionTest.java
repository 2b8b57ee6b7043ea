package org.urnalake.query.session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.table.DataFile;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.lakehouse.testing.Notes;
import org.urnalake.query.engine.Resources;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.engine.Token;
import org.urnalake.query.reader.TableReader;

class SessionTest {
  @TempDir Path folder;
  private Lake lake;
  private Session session;

  @BeforeEach
  void sixFiles() throws Exception {
    lake = Lake.at(folder.resolve("lake"));
    for (int from = 0; from < 30; from += 10) {
      Notes.append(
          lake,
          Stream.of("a", "b")
              .flatMap(shelf -> Notes.numbered(shelf, 0, 30).stream())
              .filter(between(from))
              .toList());
    }
    session = open();
  }

  private static Predicate<Notes.Note> between(int from) {
    return note -> note.id() >= from && note.id() < from + 10;
  }

  private Session open() throws Exception {
    return new Session(
        lake.latest(),
        new Settings(Resources.ALL, TableReader.Choice.KERNEL, null, Long.MAX_VALUE));
  }

  @AfterEach
  void close() throws Exception {
    session.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "true|6",
        "shelf = 'a'|3",
        "id = 15|2",
        "shelf = 'b' AND id BETWEEN 5 AND 12|2",
        "id IN (1, 25)|4",
        "id = 99|0",
        "upper(shelf) = 'A'|3",
        "shelf = 'a' OR id = 1|6",
        "text = 'x'|6"
      })
  void onlyFilesThatMayMatchAreNeeded(String condition, int files) throws Exception {
    assertThat(session.estimate("SELECT count(*) FROM notes WHERE " + condition))
        .singleElement()
        .extracting(scan -> scan.needed().files().size())
        .isEqualTo(files);
  }

  @Test
  void pruningChangesNoAnswer() throws Exception {
    session.rows("CREATE TEMP TABLE whole AS FROM notes");
    List<String> terms =
        List.of(
            "id = %d",
            "id < %d",
            "id >= %d",
            "id <> %d",
            "id IN (3, %d)",
            "id NOT IN (%d)",
            "id + 1 = %d",
            "id IS NULL",
            "shelf = 'a'",
            "shelf > 'a'",
            "shelf LIKE 'b%%'",
            "text <> 'x\nid=%d\ny'",
            "text = 'note %d'",
            "id = (SELECT max(id) - %d FROM TABLE WHERE shelf = 'b')",
            "id IN (SELECT id + 10 FROM TABLE WHERE id < %d)");
    Random random = new Random(1);
    Supplier<String> term =
        () ->
            String.format(Locale.ROOT, terms.get(random.nextInt(terms.size())), random.nextInt(32));
    for (int i = 0; i < 150; i++) {
      String query =
          "FROM TABLE WHERE "
              + (random.nextInt(5) == 0 ? "NOT " : "")
              + "("
              + term.get()
              + (random.nextBoolean() ? " AND " : " OR ")
              + term.get()
              + ")"
              + (random.nextBoolean() ? " AND " : " OR ")
              + term.get()
              + " ORDER BY id DESC, shelf LIMIT "
              + random.nextInt(1, 70);
      assertThat(session.rows(query.replace("TABLE", "notes")))
          .as(query)
          .isEqualTo(session.rows(query.replace("TABLE", "whole")));
    }
  }

  @Test
  void anAliasIsNotTakenForTheColumnOfItsName() throws Exception {
    String swapped = "FROM (SELECT text AS shelf, length(text) AS id FROM notes) WHERE ";
    assertThat(session.rows(swapped + "upper(shelf) = 'NOTE 25'")).hasSize(2);
    assertThat(session.rows(swapped + "shelf = 'note 25' AND id = 7")).hasSize(2);
  }

  @Test
  void everyKindOfStatementSeesTheRows() throws Exception {
    session.rows("FROM notes WHERE id = 99");
    assertThat(session.rows("PIVOT notes ON shelf USING count(*) GROUP BY id"))
        .hasSize(30)
        .allMatch(row -> row.size() == 3);
    session.rows("PREPARE some_rows AS FROM notes WHERE id < $1");
    session.rows("FROM notes WHERE id = 99");
    assertThat(session.rows("EXECUTE some_rows(20)")).hasSize(40);
    assertThat(session.rows("FROM (SELECT 1), notes, query_table('notes')")).hasSize(3600);
    assertThat(session.rows("SELECT count FROM (SUMMARIZE notes)")).containsOnly(List.of(60L));
    assertThat(session.rows("SHOW TABLES")).contains(List.of("notes"), List.of("history"));
  }

  @Test
  void aFileThatIsNotNeededIsNotOpened() throws Exception {
    for (DataFile file :
        lake.latest()
            .table("notes")
            .filter(file -> !file.statistics().mayHold("id", 15, 15))
            .files()) {
      lake.storage().delete(file.pathIn("notes"));
    }
    assertThat(session.rows("SELECT text FROM notes WHERE id = 15"))
        .containsExactly(List.of("note 15"), List.of("note 15"));
    assertThatThrownBy(() -> session.rows("SELECT count(*) FROM notes"))
        .hasMessageContaining("urnalake verify");
  }

  @Test
  void maxScanNamesTheFiltersThatWouldHelp() throws Exception {
    long half = lake.latest().table("notes").size() / 2;
    try (Session limited =
        new Session(
            lake.latest(), new Settings(Resources.ALL, TableReader.Choice.KERNEL, null, half))) {
      assertThat(limited.rows("FROM notes WHERE id = 1")).hasSize(2);
      assertThatThrownBy(() -> limited.rows("FROM notes"))
          .hasMessageContaining("Filter notes on shelf, id");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "INSERT INTO notes VALUES ('a', 1, '')",
        "DELETE FROM main.notes",
        "update \"NOTES\" set id = 1",
        "DROP VIEW notes",
        "CREATE OR REPLACE TABLE votes AS SELECT 1",
        "COPY (SELECT 1) TO 'LAKE/notes/_delta_log/x.json'",
        "/* */ COPY notes TO 'LAKE/../lake/x.csv'",
        "COPY notes TO 'LAKE/..' (PARTITION_BY shelf, OVERWRITE)",
        "EXPLAIN ANALYZE COPY notes TO $$LAKE/x.csv$$",
        "COPY notes TO ('LAKE' || '/x.csv')",
        "ATTACH 'LAKE/x.db'",
        "EXPORT DATABASE 'LAKE/notes'",
        "SET log_query_path = 'LAKE/x'"
      })
  void sqlCannotChangeTheLake(String statement) throws Exception {
    List<Path> before = Folders.files(folder);
    assertThatThrownBy(
            () -> session.rows(statement.replace("LAKE", folder.resolve("lake").toString())))
        .isInstanceOf(LakeException.class);
    assertThat(Folders.files(folder)).isEqualTo(before);
  }

  @Test
  void savedViewsAreKeptWithTheLakeAndFollowTheVersion() throws Exception {
    session.rows("CREATE VIEW \"Few é\" (n) AS SELECT id FROM notes WHERE shelf = 'a' -- a note");
    session.rows("CREATE TEMP VIEW brief AS SELECT 1");
    session.rows("COPY (FROM \"few é\") TO " + Sql.literal(folder.resolve("elsewhere.csv")));
    try (Session later = open()) {
      assertThat(
              later.rows(
                  "SELECT (SELECT max(n) FROM \"few é\"), (SELECT max(n) FROM v1.\"few é\")"))
          .containsExactly(List.of(29, 9));
      assertThatThrownBy(() -> later.rows("FROM brief")).hasMessageContaining("does not exist");
      later.rows("DROP VIEW \"few é\"");
    }
    assertThat(Views.of(lake.latest())).doesNotContainKey("few é");
  }

  @Test
  void aSavedViewThatNoLongerWorksCanBeListedAndDropped() throws Exception {
    session.rows("CREATE TEMP TABLE gone AS SELECT 1");
    session.rows("CREATE VIEW stale AS FROM gone");
    for (String statement : List.of("SHOW TABLES", "DROP VIEW stale")) {
      try (Session later = open()) {
        assertThatThrownBy(() -> later.rows("FROM stale"))
            .hasMessageContaining("gone does not exist");
        later.rows(statement);
      }
    }
    assertThat(Views.of(lake.latest())).doesNotContainKey("stale");
  }

  @Test
  void aScriptIsCutOnlyAtRealSemicolons() {
    assertThat(
            Token.statements(
                "SELECT ';', \"a;\" -- ;\n; /* ; */ ;SELECT $x$;$x$, e'\\';'; SELECT 'open;"))
        .containsExactly("SELECT ';', \"a;\"", "SELECT $x$;$x$, e'\\';'", "SELECT 'open;");
  }
}
