package org.urnalake.ingest.source;

import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.log.Resaved;

/**
 * An input's bytes, and the hash by which the lake knows it. What only its saving added is gone:
 * gzip, and a log's conversion to Unicode.
 */
public record Payload(Shape shape, Chunk bytes, String sha256) {
  static Payload of(byte[] file) throws BadInput {
    byte[] plain = Shape.of(file) == Shape.GZIP ? Archives.gunzip(file) : file;
    Shape shape = Shape.of(plain);
    Chunk bytes = shape == Shape.LOG ? Resaved.toLatin1(plain) : Chunk.of(plain);
    return new Payload(shape, bytes, bytes.sha256());
  }
}
