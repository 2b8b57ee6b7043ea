package org.urnalake.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.urnalake.lakehouse.storage.Workers;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Resources;
import org.urnalake.query.engine.Sql;
import org.urnalake.query.engine.Token;

/**
 * What a careful analyst would write without urnalake: unpack each package's top log on all cores,
 * and let DuckDB do the rest. Its arguments are a work folder and the state zips.
 */
public final class Baseline {
  private Baseline() {}

  public static void main(String[] args) throws IOException, SQLException {
    Path work = Path.of(args[0]);
    Path text = Files.createDirectories(work.resolve("text"));
    for (String name : List.of(args).subList(1, args.length)) {
      try (ZipFile zip = new ZipFile(name)) {
        Workers.map(
            Resources.ALL.threads(),
            zip.stream().filter(entry -> entry.getName().endsWith("jez")).toList(),
            entry ->
                Files.writeString(
                    text.resolve(entry.getName() + ".csv"),
                    new String(topLog(zip.getInputStream(entry).readAllBytes()), ISO_8859_1)));
      }
    }
    try (Database database = new Database(Resources.ALL)) {
      for (String statement :
          Token.statements(
              Sql.fill(
                  Sql.resource(Baseline.class, "baseline"),
                  Map.of("work", work.toString().replace("'", "''"))))) {
        database.execute(statement);
      }
    }
  }

  private static byte[] topLog(byte[] archive) throws IOException {
    if (archive[0] == 'P') {
      try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(archive))) {
        zip.getNextEntry();
        return zip.readAllBytes();
      }
    }
    try (SevenZFile sevenZip =
        SevenZFile.builder()
            .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
            .get()) {
      return sevenZip.getInputStream(sevenZip.getNextEntry()).readAllBytes();
    }
  }
}
