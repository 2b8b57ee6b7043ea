package org.urnalake.query.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.lakehouse.testing.Notes;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Resources;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;

class CsvImportTest {
  @TempDir Path folder;
  private final List<String> notices = new ArrayList<>();

  private Lake lake() {
    return Lake.at(folder.resolve("lake"));
  }

  private CsvImport.Result load(
      String text, Charset charset, List<String> partitionBy, int maxBadRows) throws Exception {
    Path file = Files.write(Files.createTempFile(folder, "[a]", ".csv"), text.getBytes(charset));
    try (LakeWriter writer = lake().write(() -> {});
        Database database = new Database(Resources.ALL)) {
      return new CsvImport(List.of(file), "t", partitionBy, maxBadRows, null, notices::add)
          .run(writer, database);
    }
  }

  private CsvImport.Result load(String text) throws Exception {
    return load(text, UTF_8, List.of(), 0);
  }

  private String rows() throws Exception {
    try (Session session = new Session(lake().latest(), Settings.DEFAULT)) {
      return session.rows("FROM t ORDER BY ALL").toString();
    }
  }

  private List<String> columns() throws IOException {
    return lake().latest().table("t").definition().columns().stream()
        .map(column -> column.name() + " " + column.type())
        .toList();
  }

  @Test
  void theTsesOwnFormNeedsNoOption() throws Exception {
    load(
        """
        "CD_MUNICIPIO";"NM_MUNICIPIO";"DT_ELEICAO";"QT";"VR"\r
        "01392";"SÃO JOÃO; D'OESTE";"02/10/2022";-1;"1.234,50"\r
        "71072";"AÇÚ";"30/10/2022";7;"0,25"\r
        """,
        ISO_8859_1,
        List.of(),
        0);
    assertThat(columns())
        .containsExactly(
            "CD_MUNICIPIO TEXT", "NM_MUNICIPIO TEXT", "DT_ELEICAO DATE", "QT LONG", "VR DOUBLE");
    assertThat(rows())
        .isEqualTo(
            "[[01392, SÃO JOÃO; D'OESTE, 2022-10-02, -1, 1234.5], [71072, AÇÚ, 2022-10-30, 7,"
                + " 0.25]]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a,b,c\n1,2.5,2024-01-31\n2,3,2024-02-01\n",
        "a,b,c\r\n1,2.5,2024-01-31\n2,3,2024-02-01\r\n",
        "\uFEFFa;b;c\r\n1;2,5;31/01/2024\r\n2;3;01/02/2024",
        "Relatório;;\n\na;b;c\n1;2,5;31.01.2024\n;;\n\n2;3;1.2.2024\n",
        "sep=,\n a , b ,c,\n1, 2.5 ,01/31/2024,\n2,3,02/01/2024,\n",
        "a\tb\tc\n1\t2.50\t2024/01/31\n2\t3\t2024/02/01\n"
      })
  void spellingsOfOneTableAgree(String text) throws Exception {
    load(text);
    assertThat(columns()).containsExactly("a LONG", "b DOUBLE", "c DATE");
    assertThat(rows()).isEqualTo("[[1, 2.5, 2024-01-31], [2, 3.0, 2024-02-01]]");
  }

  @Test
  void aNumberThatReadsBothWaysIsRefused() {
    assertThatThrownBy(() -> load("a;b\n1;1.234\n"))
        .hasMessageContainingAll("column b", "--decimal-separator");
  }

  @Test
  void aLateCodeStillMakesItsColumnText() throws Exception {
    load("a,b\n" + "1,x\n".repeat(100_000) + "007,y\n");
    assertThat(rows()).startsWith("[[007, y], [1, x]");
  }

  @Test
  void appendsAddColumnsWidenTypesAndSkipWhatIsThere() throws Exception {
    load("a,b\n1,2\n");
    load("B,c\n3,new\n");
    assertThat(load("a,b\n1,2\n").files()).isZero();
    Notes.optimize(lake());
    load("a,b\n01,2.5\n");
    assertThat(rows()).isEqualTo("[[01, 2.5, null], [1, 2.0, null], [null, 3.0, new]]");

    Notes.restore(lake(), 0);
    assertThat(rows()).isEqualTo("[[1, 2]]");
    assertThat(load("a,b\n1,2\n").files()).isZero();
    assertThat(load("B,c\n3,new\n").files()).isOne();
  }

  @Test
  void badRowsAreNamedByLine() throws Exception {
    String text = "a,b\n1,2\n3\n4,5\n6,7,8\n9,10\n";
    assertThatThrownBy(() -> load(text)).hasMessageContainingAll("2 bad rows", "line 3", "line 5");
    assertThat(load(text, UTF_8, List.of(), 2).rows()).isEqualTo(3);
    assertThat(notices).singleElement().asString().contains("line 5");
  }

  @Test
  void anyPartitionValueSurvives() throws Exception {
    load(
        """
        k,day,v
        a b,2024-01-31,1
        50%,,2
        x=y/z,2024-01-31,3
        NULL,2024-01-31,4
        ,2024-01-31,5
        São,2024-01-31,6
        """,
        UTF_8, List.of("K", "day"), 0);
    assertThat(rows())
        .isEqualTo(
            "[[50%, null, 2], [NULL, 2024-01-31, 4], [São, 2024-01-31, 6], [a b, 2024-01-31, 1],"
                + " [x=y/z, 2024-01-31, 3], [null, 2024-01-31, 5]]");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Votes", "cube", "journal", "../x", "_cache"})
  void builtInAndUnsafeNamesAreRefused(String name) {
    assertThatThrownBy(() -> new CsvImport(List.of(), name, List.of(), 0, null, notices::add))
        .isInstanceOf(LakeException.class);
  }
}
