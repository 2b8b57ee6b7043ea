package org.urnalake.lakehouse.storage;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/**
 * Writes under a hidden name, forces the bytes to disk, and hard-links them into place. A link
 * fails when its name is taken, where a rename would overwrite another writer's commit.
 */
final class LocalNewFile extends NewFile {
  private static final boolean CAN_FORCE_FOLDERS = File.separatorChar == '/';

  private final Path target;
  private final Path folder;
  private final Path temporary;
  private final FileChannel channel;

  LocalNewFile(Path target) throws IOException {
    this.target = target;
    this.folder = requireNonNull(target.getParent());
    this.temporary = folder.resolve("." + UUID.randomUUID() + ".tmp");
    createFolder(folder);
    this.channel =
        FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.wrap(bytes, offset, length);
    try {
      while (buffer.hasRemaining()) {
        channel.write(buffer);
      }
    } catch (IOException e) {
      throw new IOException(target + ": " + e.getMessage(), e);
    }
  }

  @Override
  public void publish() throws IOException {
    finish();
    Files.createLink(target, temporary);
    Files.delete(temporary);
    force(folder);
  }

  @Override
  public void publishReplacing() throws IOException {
    finish();
    Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
    force(folder);
  }

  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(temporary);
  }

  private void finish() throws IOException {
    channel.force(true);
    channel.close();
  }

  /** Creates a folder and its missing parents so that they outlive a power cut. */
  static void createFolder(Path folder) throws IOException {
    Path parent = folder.getParent();
    if (parent != null && !Files.isDirectory(folder)) {
      createFolder(parent);
      Files.createDirectories(folder);
      force(parent);
    }
  }

  private static void force(Path folder) throws IOException {
    if (CAN_FORCE_FOLDERS) {
      try (FileChannel entries = FileChannel.open(folder)) {
        entries.force(true);
      }
    }
  }
}
