package org.urnalake.lakehouse.parquet;

import com.github.luben.zstd.Zstd;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;

/** Decompresses pages without parquet-java's own codecs, which start all of Hadoop. */
final class ZstdPages
    implements CompressionCodecFactory, CompressionCodecFactory.BytesInputDecompressor {
  @Override
  public BytesInputDecompressor getDecompressor(CompressionCodecName codec) {
    if (codec != CompressionCodecName.ZSTD) {
      throw new IllegalArgumentException("its pages are " + codec + ", not ZSTD");
    }
    return this;
  }

  @Override
  public BytesInputCompressor getCompressor(CompressionCodecName codec) {
    throw new UnsupportedOperationException("pages are compressed as they are encoded");
  }

  @Override
  public BytesInput decompress(BytesInput bytes, int size) throws IOException {
    ByteBuffer source = bytes.toInputStream().slice((int) bytes.size());
    return BytesInput.from(
        Zstd.decompressFrame(
            source.array(), source.arrayOffset() + source.position(), source.remaining(), size));
  }

  @Override
  public void decompress(ByteBuffer input, int compressedSize, ByteBuffer output, int size) {
    throw new UnsupportedOperationException("pages are read onto the heap");
  }

  @Override
  public void release() {}
}
