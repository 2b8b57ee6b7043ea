package org.urnalake.ingest.source;

import static java.util.Objects.requireNonNullElse;

import com.fulcrumgenomics.jlibdeflate.LibdeflateDecompressor;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.StreamSupport;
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
 * into the same buffer.
 */
final class Archives {
  private static final int MOST_MEMBERS = 1000;
  private static final int DECODER_MEMORY_KIB = 256 << 10;
  private static final String NO_HEADER = "\0".repeat(20);

  /** Receives a member's name, and its bytes until the next member of any archive is read. */
  interface Sink {
    void accept(String name, Chunk bytes) throws BadInput;
  }

  private final Buffer buffer = new Buffer();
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

  void read(Shape shape, Chunk archive, Sink sink) throws BadInput {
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

  static Chunk gunzip(Chunk compressed) throws BadInput {
    try (InputStream in =
        new GZIPInputStream(
            new ByteArrayInputStream(compressed.array(), 0, compressed.size()), 1 << 16)) {
      byte[] bytes = in.readNBytes(Unpacker.MOST_BYTES);
      if (in.read() >= 0) {
        throw tooLarge();
      }
      return Chunk.of(bytes);
    } catch (IOException e) {
      throw BadInput.damaged("the gzip file is cut off or damaged");
    }
  }

  private static SeekableByteChannel channel(Chunk archive) throws IOException {
    return new SeekableInMemoryByteChannel(archive.array()).truncate(archive.size());
  }

  private void readZip(Chunk archive, Sink sink) throws IOException, BadInput {
    try (ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel(archive)).get();
        LibdeflateDecompressor inflater = new LibdeflateDecompressor()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.isDirectory()) {
          continue;
        }
        Chunk member = reserve(entry.getSize());
        if (entry.getMethod() == ZipEntry.DEFLATED) {
          int from = Math.toIntExact(entry.getDataOffset());
          int packed = Math.toIntExact(entry.getCompressedSize());
          Objects.checkFromIndexSize(from, packed, archive.size());
          inflater.deflateDecompress(
              archive.array(), from, packed, member.array(), 0, member.size());
        } else {
          fill(member, zip.getInputStream(entry));
        }
        if (member.crc32() != entry.getCrc()) {
          throw new ZipException();
        }
        sink.accept(entry.getName(), member);
      }
    }
  }

  /**
   * 7-Zip writes an empty archive as a signature that points at no header, which the reader
   * refuses.
   */
  private static boolean isBareSevenZip(Chunk archive) {
    return archive.size() == SystemLzma.FIRST_STREAM
        && archive.start(archive.size()).endsWith(NO_HEADER);
  }

  private void readSevenZip(Chunk archive, Sink sink) throws IOException, BadInput {
    try (SevenZFile sevenZip =
        SevenZFile.builder()
            .setSeekableByteChannel(channel(archive))
            .setMaxMemoryLimitKiB(DECODER_MEMORY_KIB)
            .get()) {
      List<SevenZArchiveEntry> entries =
          StreamSupport.stream(sevenZip.getEntries().spliterator(), false).toList();
      for (SevenZArchiveEntry entry : entries) {
        Chunk member = reserve(entry.getSize());
        if (!(entries.size() == 1 && SystemLzma.decode(archive, entry, member))) {
          fill(member, sevenZip.getInputStream(sevenZip.getNextEntry()));
        }
        if (!entry.isDirectory()) {
          sink.accept(requireNonNullElse(entry.getName(), ""), member);
        }
      }
    }
  }

  private void fill(Chunk member, InputStream in) throws IOException {
    if (buffer.fill(in, member.size()).size() < member.size()) {
      throw new EOFException();
    }
  }

  /** Room for the next member. */
  private Chunk reserve(long size) throws BadInput {
    bytesLeft -= Math.max(size, 0);
    if (--membersLeft < 0) {
      throw BadInput.overLimit("files inside", MOST_MEMBERS);
    }
    if (bytesLeft < 0) {
      throw tooLarge();
    }
    return new Chunk(buffer.reserve((int) size), (int) size);
  }

  private static BadInput tooLarge() {
    return BadInput.overLimit("bytes when unpacked", Unpacker.MOST_BYTES);
  }
}
