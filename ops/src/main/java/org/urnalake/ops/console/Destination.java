package org.urnalake.ops.console;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.SQLException;
import java.util.UUID;
import org.urnalake.lakehouse.table.LakeException;

/** Writes a file so that it appears whole, and an old one survives a failure. */
public final class Destination {
  /** Fills a file. */
  public interface Filler {
    void fill(Path file) throws IOException, SQLException;
  }

  private Destination() {}

  public static void write(Path file, Filler filler) throws IOException, SQLException {
    if (Files.isDirectory(file)) {
      throw new LakeException(file + " is a folder. Give --out a file's name.");
    }
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      filler.fill(file);
      return;
    }
    Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    Files.createDirectories(requireNonNull(target.getParent()));
    Path partial = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
    try {
      filler.fill(partial);
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }
}
