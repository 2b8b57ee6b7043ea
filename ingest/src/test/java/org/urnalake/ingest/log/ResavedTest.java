package org.urnalake.ingest.log;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.urnalake.ingest.testing.Workbench;
import org.urnalake.lakehouse.storage.Sha256;

class ResavedTest {
  private static final byte[] ORIGINAL =
      Workbench.vote(Workbench.opened(1, Workbench.PLACE), 5).close().bytes();
  private static final String TEXT = new String(ORIGINAL, ISO_8859_1);

  private static LogFile restore(byte[] saved) throws BadInput {
    Chunk text = Resaved.toLatin1(Chunk.of(saved));
    return Resaved.restore(text, text.sha256(), new Lexicon());
  }

  static Stream<Arguments> faithfulCopies() {
    String header = "data\tnivel\turna\tapp\tmensagem\thash\n";
    return Stream.of(
            TEXT,
            "\uFEFF" + TEXT,
            TEXT.replace("\n", "\r\n"),
            TEXT.replace("\n", "\r"),
            TEXT.strip(),
            "\n" + TEXT.replace("\n", "\n\n") + "\t\t\t\t\t\n",
            "Log da urna\n\n" + header + TEXT,
            TEXT.replaceAll("(?m)^(..)/(..)/(....) ", "$3-$2-$1T"),
            TEXT.replaceAll("(?m)^0(.)/(..)/(....) 0?", "$1/$2/$3 "),
            TEXT.replace("\t", ";"),
            TEXT.replaceAll("[^\t\n]+", "\"$0\"").replace("\t", ","))
        .flatMap(
            text ->
                Stream.of(UTF_8, ISO_8859_1, StandardCharsets.UTF_16)
                    .filter(charset -> charset.equals(UTF_8) || !text.startsWith("\uFEFF"))
                    .map(charset -> Arguments.of((Object) text.getBytes(charset))));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("faithfulCopies")
  void aFaithfulCopyGivesTheOriginalBytes(byte[] saved) throws BadInput {
    assertThat(Resaved.looksLikeLog(Chunk.of(saved))).isTrue();
    assertThat(restore(saved).sha256()).isEqualTo(Sha256.of(ORIGINAL));
  }

  @Test
  void damageInAnUnpackedLogIsKept() throws BadInput {
    byte[] damaged =
        TEXT.replaceFirst("04/10", "04/1p").substring(0, TEXT.length() - 9).getBytes(ISO_8859_1);
    assertThat(restore(damaged.clone()).sha256()).isEqualTo(Sha256.of(damaged));
  }

  static Stream<Arguments> ruinedCopies() {
    return Stream.of(
        Arguments.of(
            TEXT.replaceAll("(:\\d\\d):\\d\\d\t", "$1\t"), "a spreadsheet has changed line 1"),
        Arguments.of(
            TEXT.replaceFirst("\\w{16}\n", "1,23457E+15\n"), "a spreadsheet has changed line 1"),
        Arguments.of(TEXT.replaceFirst("\t\\d{8}\t", "\t2.0100E+06\t"), "machine number"),
        Arguments.of(TEXT.replaceAll("(?m)^(..)/(..)", "$2/$1"), "month first"),
        Arguments.of(
            TEXT.replaceAll("(?m)^25.*\n", "").replaceAll("(?m)^(..)/(..)", "$2/$1"),
            "month first"),
        Arguments.of(TEXT.replaceAll("[^\\p{ASCII}]", "\uFFFD"), "garbled"),
        Arguments.of(TEXT.replaceAll("[^\\p{ASCII}]", "?"), "garbled"),
        Arguments.of(new String(TEXT.getBytes(UTF_8), ISO_8859_1), "garbled"),
        Arguments.of(TEXT.replaceAll("\t\\w{16}\n", "\n"), "not the six fields"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("ruinedCopies")
  void aRuinedCopyIsRefusedWithItsCause(String saved, String cause) {
    assertThatThrownBy(() -> restore(saved.getBytes(UTF_8))).hasMessageContaining(cause);
  }
}
