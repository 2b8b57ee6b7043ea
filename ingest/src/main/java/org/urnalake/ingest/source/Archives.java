package org.urnalake.ingest.source;

import static java.util.Objects.requireNonNullElse;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.StreamSupport;
import java.util.zip.CRC32;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Chunk;

/**
 * Decompresses containers in memory, within a budget that a whole package shares. Every member goes
 * into the same buffer, which stays in the processor's cache.
 */
final class Archives {
  private static final int MOST_MEMBERS = 1000;
  private static final int DECODER_MEMORY_KIB = 256 << 10;

  /** Receives a member's name, and its bytes until the next member of any archive is read. */
  interface Sink {
    void accept(String name, Chunk bytes) throws BadInput;
  }

  private byte[] buffer = {};
  private long bytesLeft;
  private int membersLeft;

  void startPackage() {
    bytesLeft = Unpacker.MOST_BYTES;
    membersLeft = MOST_MEMBERS;
  }

  /** Whether a limit has been passed, which refuses the whole package. */
  boolean exhausted() {
    return bytesLeft < 0 || membersLeft < 0;
  }

  void read(Shape shape, byte[] archive, Sink sink) throws BadInput {
    try {
      if (shape == Shape.ZIP) {
        readZip(archive, sink);
      } else if (!isBareSevenZip(archive)) {
        readSevenZip(archive, sink);
      }
    } catch (IOException | RuntimeException e) {
      // The decoders answer malformed input with every kind of exception.
      throw BadInput.damaged(
          "the " + (shape == Shape.ZIP ? "ZIP" : "7z") + " archive is cut off or damaged");
    }
  }

  static byte[] gunzip(byte[] compressed) throws BadInput {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(compressed), 1 << 16)) {
      byte[] bytes = in.readNBytes(Unpacker.MOST_BYTES);
      if (in.read() >= 0) {
        throw tooLarge();
      }
      return bytes;
    } catch (IOException e) {
      throw BadInput.damaged("the gzip file is cut off or damaged");
    }
  }

  static boolean hasChecksum(byte[] bytes, int size, long crc) {
    CRC32 actual = new CRC32();
    actual.update(bytes, 0, size);
    return actual.getValue() == crc;
  }

  private void readZip(byte[] archive, Sink sink) throws IOException, BadInput {
    try (ZipFile zip =
            ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
                .get();
        LibdeflateDecompressor inflater = new LibdeflateDecompressor()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.isDirectory()) {
          continue;
        }
        int size = reserve(entry.getSize());
        if (entry.getMethod() == ZipEntry.DEFLATED) {
          inflater.deflateDecompress(
              archive,
              Math.toIntExact(entry.getDataOffset()),
              Math.toIntExact(entry.getCompressedSize()),
              buffer,
              0,
              size);
        } else {
          fill(zip.getInputStream(entry), size);
        }
        if (!hasChecksum(buffer, size, entry.getCrc())) {
          throw new ZipException();
        }
        sink.accept(entry.getName(), new Chunk(buffer, size));
      }
    }
  }

  /**
   * 7-Zip writes an empty archive as a signature that points at no header, which the reader
   * refuses.
   */
  private static boolean isBareSevenZip(byte[] archive) {
    int pointer = 20;
    return archive.length == SystemLzma.FIRST_STREAM
        && Arrays.equals(
            archive, archive.length - pointer, archive.length, new byte[pointer], 0, pointer);
  }

  private void readSevenZip(byte[] archive, Sink sink) throws IOException, BadInput {
    try (SevenZFile sevenZip =
        SevenZFile.builder()
            .setSeekableByteChannel(new SeekableInMemoryByteChannel(archive))
            .setMaxMemoryLimitKiB(DECODER_MEMORY_KIB)
            .get()) {
      boolean alone = StreamSupport.stream(sevenZip.getEntries().spliterator(), false).count() == 1;
      for (SevenZArchiveEntry entry; (entry = sevenZip.getNextEntry()) != null; ) {
        if (!entry.isDirectory()) {
          int size = reserve(entry.getSize());
          if (!(alone
              && SystemLzma.decode(archive, entry, buffer)
              && hasChecksum(buffer, size, entry.getCrcValue()))) {
            fill(sevenZip.getInputStream(entry), size);
          }
          sink.accept(requireNonNullElse(entry.getName(), ""), new Chunk(buffer, size));
        }
      }
    }
  }

  private void fill(InputStream member, int size) throws IOException {
    if (member.readNBytes(buffer, 0, size) < size) {
      throw new EOFException();
    }
  }

  private int reserve(long size) throws BadInput {
    bytesLeft -= Math.max(size, 0);
    if (--membersLeft < 0) {
      throw BadInput.overLimit("files inside", MOST_MEMBERS);
    }
    if (bytesLeft < 0) {
      throw tooLarge();
    }
    if (buffer.length < size) {
      buffer = new byte[(int) (size + size / 4)];
    }
    return (int) size;
  }

  private static BadInput tooLarge() {
    return BadInput.overLimit("bytes when unpacked", Unpacker.MOST_BYTES);
  }
}
