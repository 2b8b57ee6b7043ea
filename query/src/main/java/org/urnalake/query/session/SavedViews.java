package org.urnalake.query.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.Optional;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.storage.StoredFile;
import org.urnalake.lakehouse.table.LakeException;

/** The views that users have saved with a lake. They stand outside its history. */
final class SavedViews {
  private static final String FOLDER = "_views/";
  private static final String SUFFIX = ".sql";

  private final Storage storage;

  SavedViews(Storage storage) {
    this.storage = storage;
  }

  List<String> names() throws IOException {
    return storage.list(FOLDER).stream()
        .map(StoredFile::name)
        .filter(name -> name.endsWith(SUFFIX))
        .map(name -> URLDecoder.decode(name.substring(0, name.length() - SUFFIX.length()), UTF_8))
        .toList();
  }

  /** What follows the name in {@code CREATE VIEW name}. */
  Optional<String> definition(String name) throws IOException {
    return names().contains(name)
        ? Optional.of(new String(storage.read(path(name)), UTF_8))
        : Optional.empty();
  }

  void save(String name, String definition) {
    try {
      storage.replace(path(name), (definition.strip() + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw new LakeException(
          "Cannot save the view "
              + name
              + " with the lake: "
              + e
              + ". CREATE TEMP VIEW keeps one for this run only.",
          e);
    }
  }

  void delete(String name) throws IOException {
    storage.delete(path(name));
  }

  private static String path(String name) {
    return FOLDER + URLEncoder.encode(name, UTF_8).replace("*", "%2A") + SUFFIX;
  }
}
