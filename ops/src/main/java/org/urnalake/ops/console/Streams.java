package org.urnalake.ops.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;

/**
 * A command's surroundings. Rows go to {@code out}; everything else to {@code err}.
 *
 * @param typed whether {@code in} is a terminal
 * @param width of the terminal that shows {@code out}, or 0 if none does
 * @param live whether a terminal shows {@code err}, so that a line can be redrawn
 */
public record Streams(
    InputStream in, OutputStream out, PrintStream err, boolean typed, int width, boolean live) {
  /**
   * The process's own. The Unix launcher tells which streams are terminals; Java 17 knows only
   * whether both input and output are.
   */
  @SuppressWarnings("SystemConsoleNull") // The launcher asks for the console of Java 17.
  public static Streams standard() {
    boolean console = Boolean.getBoolean("urnalake.askConsole") && System.console() != null;
    return new Streams(
        System.in,
        new FileOutputStream(FileDescriptor.out),
        new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8),
        console || Boolean.getBoolean("urnalake.typed"),
        Integer.getInteger("urnalake.width", console ? 120 : 0),
        Boolean.getBoolean("urnalake.live"));
  }

  /** Tells the user something. Control characters in it, as from a file's name, are defused. */
  public void say(String message) {
    err.println(
        (live ? "\r\033[K" : "") + message.lines().map(Words::printable).collect(joining("\n")));
  }

  public void print(String line) throws IOException {
    out.write((line + "\n").getBytes(UTF_8));
    out.flush();
  }
}
