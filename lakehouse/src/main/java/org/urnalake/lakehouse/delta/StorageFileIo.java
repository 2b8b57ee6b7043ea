package org.urnalake.lakehouse.delta;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.delta.kernel.defaults.engine.fileio.FileIO;
import io.delta.kernel.defaults.engine.fileio.InputFile;
import io.delta.kernel.defaults.engine.fileio.OutputFile;
import io.delta.kernel.defaults.engine.fileio.PositionOutputStream;
import io.delta.kernel.defaults.engine.fileio.SeekableInputStream;
import io.delta.kernel.internal.util.Utils;
import io.delta.kernel.utils.CloseableIterator;
import io.delta.kernel.utils.FileStatus;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.NoSuchFileException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.urnalake.lakehouse.storage.Storage;

/**
 * Shows Kernel a lake's storage under the paths {@code lake:/...}, so that it never learns where
 * the lake is. What Kernel writes through it is held back until {@link #publish}, because Kernel
 * closes a checkpoint in the same way whether or not it has finished it.
 */
final class StorageFileIo implements FileIO {
  static final String ROOT = "lake:/";

  private final Storage storage;
  private final Map<String, ByteArrayOutputStream> held = new LinkedHashMap<>();

  StorageFileIo(Storage storage) {
    this.storage = storage;
  }

  /** Publishes what Kernel wrote, in its order. */
  void publish() throws IOException {
    for (Map.Entry<String, ByteArrayOutputStream> file : held.entrySet()) {
      storage.replace(relative(file.getKey()), file.getValue().toByteArray());
    }
  }

  private static String relative(String path) {
    return path.substring(ROOT.length());
  }

  @Override
  public CloseableIterator<FileStatus> listFrom(String path) throws IOException {
    String first = relative(path);
    return Utils.toCloseableIterator(
        storage.list(first.substring(0, first.lastIndexOf('/'))).stream()
            .filter(file -> file.path().compareTo(first) >= 0)
            .map(
                file ->
                    FileStatus.of(ROOT + file.path(), file.size(), file.modified().toEpochMilli()))
            .iterator());
  }

  @Override
  public FileStatus getFileStatus(String path) throws IOException {
    return FileStatus.of(path, read(path).length, 0);
  }

  private byte[] read(String path) throws IOException {
    ByteArrayOutputStream written = held.get(path);
    try {
      return written != null ? written.toByteArray() : storage.read(relative(path));
    } catch (NoSuchFileException e) {
      throw new FileNotFoundException(e.getFile());
    }
  }

  @Override
  public String resolvePath(String path) {
    return path;
  }

  @Override
  public boolean mkdirs(String path) {
    return true;
  }

  @Override
  public InputFile newInputFile(String path, long size) {
    return new InputFile() {
      @Override
      public long length() throws IOException {
        return size > 0 ? size : read(path).length;
      }

      @Override
      public String path() {
        return path;
      }

      @Override
      public SeekableInputStream newStream() throws IOException {
        return new BufferStream(ByteBuffer.wrap(read(path)));
      }
    };
  }

  @Override
  public OutputFile newOutputFile(String path) {
    return new OutputFile() {
      @Override
      public String path() {
        return path;
      }

      @Override
      public PositionOutputStream create(boolean exclusive) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        held.put(path, bytes);
        return new HeldStream(bytes);
      }

      @Override
      public void writeAtomically(CloseableIterator<String> lines, boolean overwrite)
          throws IOException {
        try (lines;
            OutputStream out = create(!overwrite)) {
          while (lines.hasNext()) {
            out.write((lines.next() + "\n").getBytes(UTF_8));
          }
        }
      }
    };
  }

  @Override
  public boolean delete(String path) {
    throw new UnsupportedOperationException("a log is never trimmed: " + path);
  }

  @Override
  public Optional<String> getConf(String key) {
    return Optional.empty();
  }

  @Override
  public void copyFileAtomically(String source, String target, boolean overwrite) {
    throw new UnsupportedOperationException("commits are never staged: " + source);
  }

  private static final class HeldStream extends PositionOutputStream {
    private final ByteArrayOutputStream bytes;

    HeldStream(ByteArrayOutputStream bytes) {
      this.bytes = bytes;
    }

    @Override
    public long getPos() {
      return bytes.size();
    }

    @Override
    public void write(int value) {
      bytes.write(value);
    }

    @Override
    public void write(byte[] source, int offset, int length) {
      bytes.write(source, offset, length);
    }
  }

  private static final class BufferStream extends SeekableInputStream {
    private final ByteBuffer bytes;

    BufferStream(ByteBuffer bytes) {
      this.bytes = bytes;
    }

    @Override
    public long getPos() {
      return bytes.position();
    }

    @Override
    public void seek(long position) {
      bytes.position(Math.toIntExact(position));
    }

    @Override
    public void readFully(byte[] target, int offset, int length) {
      bytes.get(target, offset, length);
    }

    @Override
    public int read() {
      return bytes.hasRemaining() ? bytes.get() & 0xFF : -1;
    }

    @Override
    public int read(byte[] target, int offset, int length) {
      int count = Math.min(length, bytes.remaining());
      readFully(target, offset, count);
      return count == 0 && length > 0 ? -1 : count;
    }
  }
}
