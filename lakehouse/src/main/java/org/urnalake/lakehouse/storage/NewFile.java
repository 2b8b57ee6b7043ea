package org.urnalake.lakehouse.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;

/** A file being written. It appears whole or not at all: closing it unpublished discards it. */
public abstract class NewFile extends OutputStream {
  /**
   * Makes the file visible and durable.
   *
   * @throws FileAlreadyExistsException if the name is taken; of racing writers exactly one wins
   */
  public abstract void publish() throws IOException;

  /** Makes the file visible and durable, atomically replacing any other of its name. */
  public abstract void publishReplacing() throws IOException;

  @Override
  public abstract void write(byte[] bytes, int offset, int length) throws IOException;

  @Override
  public final void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }
}
