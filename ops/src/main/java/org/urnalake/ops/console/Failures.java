package org.urnalake.ops.console;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.urnalake.lakehouse.table.LakeException;

/** Says what went wrong, without a stack trace. */
public final class Failures {
  private static final Pattern DRIVER_NOISE =
      Pattern.compile(
          "(?s)^Invalid Input Error: Attempting to execute an unsuccessful.*?Error: |(?m)^\\s+at"
              + " .*\\R?|org\\.urnalake\\.\\S*Exception: ");

  private Failures() {}

  public static String describe(Throwable failure) {
    String message = Objects.toString(failure.getMessage(), failure.toString());
    if (failure instanceof LakeException) {
      return message;
    } else if (failure instanceof SQLException) {
      return DRIVER_NOISE.matcher(message).replaceAll("").strip()
          + (message.contains("Out of Memory")
              ? "\nRaise --memory, or lower --threads."
              : message.contains("time travel")
                  ? "\nWrite v3.votes for version 3, or use --as-of."
                  : "");
    } else if (failure instanceof UncheckedIOException unchecked) {
      return describe(requireNonNull(unchecked.getCause()));
    } else if (failure instanceof NoSuchFileException) {
      return message
          + " does not exist. Check the path; if it is a file of the lake, run `urnalake verify`.";
    } else if (failure instanceof AccessDeniedException) {
      return message + ": permission denied. Check who owns it.";
    } else if (failure instanceof FileAlreadyExistsException) {
      return message + " is a file, where a folder is needed. Check the path.";
    } else if (failure instanceof IOException || failure instanceof InvalidPathException) {
      return message
          + ". Nothing that was committed is lost; mend the cause, and run the command again.";
    } else if (failure instanceof UnsatisfiedLinkError
        || failure instanceof ExceptionInInitializerError) {
      return "A native library did not load: "
          + requireNonNullElse(failure.getCause(), failure)
          + ". If programs cannot run from the temporary folder, name another with"
          + " JAVA_OPTS=-Djava.io.tmpdir=DIR.";
    } else if (failure instanceof OutOfMemoryError) {
      return "Java ran out of memory. Lower --threads, or give it more with JAVA_OPTS=-Xmx8g.";
    }
    return "Unexpected failure: "
        + failure
        + ". Run again with --debug, and report what it prints.";
  }

  /** Whether the program that read our output, such as {@code head}, has had enough. */
  public static boolean isBrokenPipe(Throwable failure) {
    return failure instanceof IOException && "Broken pipe".equals(failure.getMessage());
  }
}
