package org.urnalake.ops.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.urnalake.ops.console.Streams;

/** The entry point. It prints the list of commands itself, which needs no library loaded. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws IOException {
    if (args.length == 0
        || (args.length == 1 && List.of("--help", "-h", "help").contains(args[0]))) {
      try (InputStream help = requireNonNull(Main.class.getResourceAsStream("help.txt"))) {
        help.transferTo(args.length == 0 ? System.err : System.out);
      }
      System.exit(args.length == 0 ? Cli.WRONG_USAGE : Cli.DONE);
    }
    System.exit(Cli.run(Streams.standard(), args));
  }
}
