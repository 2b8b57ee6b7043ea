package org.urnalake.lakehouse.storage;

import static java.util.Comparator.comparing;

import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;

/** A lake in a folder of a file system that has hard links and file locks. */
public final class LocalStorage implements Storage {
  /** File locks belong to a whole process, so its own threads must queue separately. */
  private static final Map<Path, Semaphore> LOCKS = new ConcurrentHashMap<>();

  private final Path root;

  public LocalStorage(Path root) {
    this.root = root.toAbsolutePath().normalize();
  }

  @Override
  public List<StoredFile> list(String folder) throws IOException {
    List<StoredFile> files = new ArrayList<>();
    Files.walkFileTree(
        resolve(folder),
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            String path = root.relativize(file).toString().replace(File.separatorChar, '/');
            files.add(
                new StoredFile(path, attributes.size(), attributes.lastModifiedTime().toInstant()));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
            if (e instanceof NoSuchFileException) {
              return FileVisitResult.CONTINUE;
            }
            throw e;
          }
        });
    files.sort(comparing(StoredFile::path));
    return files;
  }

  @Override
  public List<String> folders() throws IOException {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> entries = Files.list(root)) {
      return entries
          .filter(Files::isDirectory)
          .map(entry -> entry.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  @Override
  public SeekableByteChannel open(String path) throws IOException {
    return FileChannel.open(resolve(path));
  }

  @Override
  public NewFile create(String path) throws IOException {
    return new LocalNewFile(resolve(path));
  }

  @Override
  public void delete(String path) throws IOException {
    Files.deleteIfExists(resolve(path));
  }

  @Override
  public Closeable lock(Runnable onWait) throws IOException {
    LocalNewFile.createFolder(root);
    Semaphore threads = LOCKS.computeIfAbsent(root.toRealPath(), unused -> new Semaphore(1, true));
    boolean waited = !threads.tryAcquire();
    if (waited) {
      onWait.run();
      threads.acquireUninterruptibly();
    }
    try {
      FileChannel channel = lockFile(waited ? () -> {} : onWait);
      return () -> {
        try {
          channel.close();
        } finally {
          threads.release();
        }
      };
    } catch (IOException | RuntimeException e) {
      threads.release();
      throw e;
    }
  }

  private FileChannel lockFile(Runnable onWait) throws IOException {
    FileChannel channel =
        FileChannel.open(
            root.resolve("_lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() == null) {
        onWait.run();
        channel.lock();
      }
      return channel;
    } catch (IOException | RuntimeException e) {
      channel.close();
      throw e;
    }
  }

  @Override
  public String locate(String path) {
    return resolve(path).toString();
  }

  private Path resolve(String path) {
    Path resolved = root.resolve(path).normalize();
    if (!resolved.startsWith(root)) {
      throw new IllegalArgumentException(path + " is outside the lake " + root);
    }
    return resolved;
  }
}
