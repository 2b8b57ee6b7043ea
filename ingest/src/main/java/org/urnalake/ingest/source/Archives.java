package org.urnalake.ingest.source;

import static java.util.Objects.requireNonNullElse;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.zip.DataFormatException;
import java.util.zip.GZIPInputStream;
import java.util.zip.Inflater;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.urnalake.ingest.log.BadInput;

/** Decompresses one container in memory, within a budget that a whole package shares. */
final class Archives {
  private static final int MOST_MEMBERS = 1000;
  private static final int DECODER_MEMORY_KIB = 256 << 10;

  /** Receives a member's name and bytes. */
  interface Sink {
    void accept(String name, byte[] bytes) throws BadInput;
  }

  private long bytesLeft = Unpacker.MOST_BYTES;
  private int membersLeft = MOST_MEMBERS;

  /** Whether a limit has been passed, which refuses the whole package. */
  boolean exhausted() {
    return bytesLeft < 0 || membersLeft < 0;
  }

  void read(Shape shape, byte[] archive, Sink sink) throws BadInput {
    try {
      if (shape == Shape.ZIP) {
        readZip(archive, sink);
      } else {
        readSevenZip(archive, sink);
      }
    } catch (IOException | DataFormatException | RuntimeException e) {
      // The decoders answer malformed input with every kind of exception.
      throw BadInput.damaged(
          "the " + (shape == Shape.ZIP ? "ZIP" : "7z") + " archive is cut off or damaged");
    }
  }

  byte[] gunzip(byte[] compressed) throws BadInput {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(compressed), 1 << 16)) {
      byte[] bytes = in.readNBytes((int) bytesLeft + 1);
      spend(bytes.length);
      return bytes;
    } catch (IOException e) {
      throw BadInput.damaged("the gzip file is cut off or damaged");
    }
  }

  private void readZip(byte[] archive, Sink sink)
      throws IOException, DataFormatException, BadInput {
    try (ZipFile zip =
        ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(archive)).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.isDirectory()) {
          continue;
        }
        byte[] bytes = new byte[spend(entry.getSize())];
        if (entry.getMethod() == ZipEntry.DEFLATED) {
          inflate(archive, Math.toIntExact(entry.getDataOffset()), bytes);
        } else {
          try (InputStream in = zip.getInputStream(entry)) {
            in.readNBytes(bytes, 0, bytes.length);
          }
        }
        sink.accept(entry.getName(), Unpacker.checked(bytes, entry.getCrc()));
      }
    }
  }

  /** In one call: a stream would cross into zlib for every few kilobytes. */
  private static void inflate(byte[] archive, int offset, byte[] target)
      throws DataFormatException {
    Inflater inflater = new Inflater(true);
    try {
      inflater.setInput(archive, offset, archive.length - offset);
      inflater.inflate(target);
    } finally {
      inflater.end();
    }
  }

  private void readSevenZip(byte[] archive, Sink sink) throws IOException, BadInput {
    try (SevenZFile sevenZip =
        SevenZFile.builder()
            .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
            .setMaxMemoryLimitKiB(DECODER_MEMORY_KIB)
            .get()) {
      for (SevenZArchiveEntry entry; (entry = sevenZip.getNextEntry()) != null; ) {
        if (!entry.isDirectory()) {
          byte[] bytes = new byte[spend(entry.getSize())];
          if (sevenZip.getInputStream(entry).readNBytes(bytes, 0, bytes.length) < bytes.length) {
            throw new EOFException();
          }
          sink.accept(requireNonNullElse(entry.getName(), ""), bytes);
        }
      }
    }
  }

  private int spend(long size) throws BadInput {
    bytesLeft -= Math.max(size, 0);
    if (--membersLeft < 0) {
      throw BadInput.overLimit("files inside", MOST_MEMBERS);
    }
    if (bytesLeft < 0) {
      throw BadInput.overLimit("bytes when unpacked", Unpacker.MOST_BYTES);
    }
    return (int) size;
  }
}
