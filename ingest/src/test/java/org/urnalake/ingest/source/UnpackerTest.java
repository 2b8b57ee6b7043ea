package org.urnalake.ingest.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZMethod;
import org.apache.commons.compress.archivers.sevenz.SevenZMethodConfiguration;
import org.apache.commons.compress.archivers.sevenz.SevenZOutputFile;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.tukaani.xz.LZMA2Options;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.LogPrinter;
import org.urnalake.ingest.simulate.Container;
import org.urnalake.ingest.testing.Workbench;

class UnpackerTest {
  private static final byte[] LONG = log(300);
  private static final byte[] SHORT = log(3);

  @TempDir Path folder;
  private final Unpacker unpacker = new Unpacker();

  static Stream<SevenZMethodConfiguration> methods() throws IOException {
    LZMA2Options unusual = new LZMA2Options(1);
    unusual.setLcLp(0, 2);
    return Stream.of(
        new SevenZMethodConfiguration(SevenZMethod.LZMA, new LZMA2Options(1)),
        new SevenZMethodConfiguration(SevenZMethod.LZMA, unusual),
        new SevenZMethodConfiguration(SevenZMethod.LZMA2, new LZMA2Options(1)),
        new SevenZMethodConfiguration(SevenZMethod.BZIP2),
        new SevenZMethodConfiguration(SevenZMethod.COPY));
  }

  @ParameterizedTest
  @MethodSource("methods")
  void a7zGivesItsLogHoweverItWasPacked(SevenZMethodConfiguration method) throws Exception {
    Path file = folder.resolve("repacked.7z");
    try (SevenZOutputFile archive = new SevenZOutputFile(file.toFile())) {
      archive.setContentMethods(List.of(method));
      SevenZArchiveEntry entry = new SevenZArchiveEntry();
      entry.setName("logd.dat");
      archive.putArchiveEntry(entry);
      archive.write(LONG);
      archive.closeArchiveEntry();
    }

    assertThat(unpack(Files.readAllBytes(file))).isEqualTo(LONG);
  }

  @ParameterizedTest
  @EnumSource(Container.class)
  void nothingOfOneFileShowsInTheNext(Container container) throws Exception {
    byte[] whole = Workbench.pack(container, LONG);

    assertThat(unpack(whole)).isEqualTo(LONG);
    assertThatThrownBy(() -> unpack(Arrays.copyOf(whole, whole.length - 30)))
        .isInstanceOfSatisfying(
            BadInput.class, e -> assertThat(e.explanation()).contains("cut off or damaged"));
    assertThat(unpack(Workbench.pack(container, SHORT))).isEqualTo(SHORT);
    assertThat(unpack(new String(LONG, ISO_8859_1).getBytes(UTF_8))).isEqualTo(LONG);
    assertThat(unpack(new String(SHORT, ISO_8859_1).getBytes(UTF_8))).isEqualTo(SHORT);
    assertThat(unpack(SHORT)).isEqualTo(SHORT);
  }

  private byte[] unpack(byte[] content) throws IOException, BadInput {
    try (Inputs inputs = new Inputs(List.of(Files.write(folder.resolve("logd.dat"), content)))) {
      Payload file = unpacker.read(inputs.next(1).get(0));
      return new LogPrinter().print(unpacker.unpack(file).logs().get(0).file().log()).copy();
    }
  }

  private static byte[] log(int voters) {
    return Workbench.vote(Workbench.opened(voters, Workbench.PLACE), voters).bytes();
  }
}
