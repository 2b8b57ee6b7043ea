package org.urnalake.lakehouse.storage;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.NoSuchFileException;
import java.util.List;

/**
 * The files of one lake. Paths are relative to the lake and use {@code /}. Implementations are safe
 * for concurrent use, and throw {@link NoSuchFileException} for a file that is not there.
 */
public interface Storage {
  /** Every file below a folder, at any depth, in path order. A missing folder is empty. */
  List<StoredFile> list(String folder) throws IOException;

  /** The names of the folders at the top of the lake. */
  List<String> folders() throws IOException;

  SeekableByteChannel open(String path) throws IOException;

  /** Starts a file that nobody can see until it is published. */
  NewFile create(String path) throws IOException;

  /** Removes a file, if it is there. */
  void delete(String path) throws IOException;

  /** Takes the writers' lock, running {@code onWait} first if another writer has it. */
  Closeable lock(Runnable onWait) throws IOException;

  /** The name by which people and other engines know a path. */
  String locate(String path);

  default byte[] read(String path) throws IOException {
    try (InputStream in = Channels.newInputStream(open(path))) {
      return in.readAllBytes();
    }
  }

  /** Publishes a whole file under a name that must be free. */
  default void write(String path, byte[] content) throws IOException {
    try (NewFile file = create(path)) {
      file.write(content);
      file.publish();
    }
  }

  /** Publishes a whole file in place of any that has its name. */
  default void replace(String path, byte[] content) throws IOException {
    try (NewFile file = create(path)) {
      file.write(content);
      file.publishReplacing();
    }
  }
}
