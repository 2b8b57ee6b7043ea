package org.urnalake.ingest.source;

import com.sun.jna.Memory;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import java.nio.ByteOrder;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZMethodConfiguration;
import org.jspecify.annotations.Nullable;
import org.tukaani.xz.LZMA2Options;

/**
 * Decodes the usual 2022 package, a 7z of one LZMA member, with the system's liblzma. Where that is
 * absent, or for any other archive, the caller uses xz for Java.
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

  /** The length of the {@code .lzma} header, by which the decoder is told its settings. */
  private static final int HEADER = 13;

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

  /** Whether it filled {@code target} with as many bytes as the archive's only member has. */
  static boolean decode(byte[] archive, SevenZArchiveEntry entry, byte[] target) {
    int size = (int) entry.getSize();
    if (LIBRARY == null || size == 0 || !entry.getHasCrc()) {
      return false;
    }
    SevenZMethodConfiguration method = entry.getContentMethods().iterator().next();
    if (!(method.getOptions() instanceof LZMA2Options options)) {
      return false;
    }
    int packed = archive.length - FIRST_STREAM;
    try (Memory stream = new Memory(STREAM_SIZE);
        Memory in = new Memory((long) HEADER + packed);
        Memory out = new Memory(size)) {
      in.getByteBuffer(0, in.size())
          .order(ByteOrder.LITTLE_ENDIAN)
          .put((byte) ((options.getPb() * 5 + options.getLp()) * 9 + options.getLc()))
          .putInt(Math.min(options.getDictSize(), size))
          .putLong(size)
          .put(archive, FIRST_STREAM, packed);
      stream.clear();
      if (LIBRARY.getFunction("lzma_alone_decoder").invokeInt(new Object[] {stream, Long.MAX_VALUE})
          != 0) {
        return false;
      }
      stream.setPointer(NEXT_IN, in);
      stream.setLong(AVAIL_IN, in.size());
      stream.setPointer(NEXT_OUT, out);
      stream.setLong(AVAIL_OUT, size);
      LIBRARY.getFunction("lzma_code").invokeInt(new Object[] {stream, 0});
      boolean whole = stream.getLong(AVAIL_OUT) == 0;
      LIBRARY.getFunction("lzma_end").invokeVoid(new Object[] {stream});
      out.read(0, target, 0, size);
      return whole;
    }
  }
}
