package org.urnalake.ingest.source;

import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.log.Resaved;

/**
 * An input's bytes, and the hash by which the lake knows it. What only its saving added is gone:
 * gzip, and a log's conversion to Unicode.
 */
public record Payload(Shape shape, Chunk bytes, String sha256) {
  static Payload of(Chunk file) throws BadInput {
    Shape outer = Shape.of(file);
    Chunk plain = outer == Shape.GZIP ? Archives.gunzip(file) : file;
    Shape shape = outer == Shape.GZIP ? Shape.of(plain) : outer;
    Chunk bytes = shape == Shape.LOG ? Resaved.toLatin1(plain) : plain;
    return new Payload(shape, bytes, bytes.sha256());
  }
}
