package org.urnalake.lakehouse.table;

/** A refusal or failure whose message tells a user the problem, its cause and the remedy. */
public class LakeException extends RuntimeException {
  public LakeException(String message) {
    super(message);
  }

  public LakeException(String message, Throwable cause) {
    super(message, cause);
  }
}
