package org.urnalake.ingest.source;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.nio.ByteOrder;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.log.Chunk;

/**
 * Decodes the usual 2022 package, a 7z of one LZMA member with the default settings, with the
 * system's liblzma. It assumes that form, and the member's checksum says whether it was right. If
 * not, or where the library is absent, the caller uses xz for Java.
 */
final class SystemLzma {
  private static final @Nullable NativeLibrary LIBRARY = load();

  /** A 7z archive's first stream follows its signature header. */
  static final int FIRST_STREAM = 32;

  /** Offsets in liblzma's {@code lzma_stream} on a 64-bit system, and room for all of it. */
  private static final int NEXT_IN = 0;

  private static final int AVAIL_IN = 8;
  private static final int NEXT_OUT = 24;
  private static final int AVAIL_OUT = 32;
  private static final int STREAM_SIZE = 256;

  /** liblzma's {@code LZMA_OK} and {@code LZMA_RUN}. */
  private static final int OK = 0;

  private static final int RUN = 0;

  /** The length of the {@code .lzma} header, by which the decoder is told its settings. */
  private static final int HEADER = 13;

  /** LZMA's default numbers of context and position bits, as that header writes them. */
  private static final byte USUAL_SETTINGS = 0x5D;

  /** How much is decoded at a time, so that it is copied while in the processor's cache. */
  private static final int PIECE = 1 << 16;

  private SystemLzma() {}

  private static @Nullable NativeLibrary load() {
    try {
      return Native.POINTER_SIZE == Long.BYTES
          ? NativeLibrary.getInstance(Platform.isLinux() ? "liblzma.so.5" : "lzma")
          : null;
    } catch (LinkageError absent) {
      return null;
    }
  }

  /** Whether it filled {@code target} with the archive's only member. */
  static boolean decode(Chunk archive, SevenZArchiveEntry entry, Chunk target) {
    if (LIBRARY == null || target.size() == 0 || !entry.getHasCrc()) {
      return false;
    }
    int packed = archive.size() - FIRST_STREAM;
    try (Memory stream = new Memory(STREAM_SIZE);
        Memory in = new Memory((long) HEADER + packed);
        Memory out = new Memory(PIECE)) {
      in.getByteBuffer(0, in.size())
          .order(ByteOrder.LITTLE_ENDIAN)
          .put(USUAL_SETTINGS)
          .putInt(target.size())
          .putLong(target.size())
          .put(archive.array(), FIRST_STREAM, packed);
      stream.clear();
      int status =
          LIBRARY
              .getFunction("lzma_alone_decoder")
              .invokeInt(new Object[] {stream, Long.MAX_VALUE});
      stream.setPointer(NEXT_IN, in);
      stream.setLong(AVAIL_IN, in.size());
      int filled = 0;
      while (status == OK && filled < target.size()) {
        stream.setPointer(NEXT_OUT, out);
        stream.setLong(AVAIL_OUT, PIECE);
        status = LIBRARY.getFunction("lzma_code").invokeInt(new Object[] {stream, RUN});
        int count = PIECE - (int) stream.getLong(AVAIL_OUT);
        out.read(0, target.array(), filled, count);
        filled += count;
      }
      LIBRARY.getFunction("lzma_end").invokeVoid(new Object[] {stream});
      return filled == target.size() && target.crc32() == entry.getCrcValue();
    }
  }
}
