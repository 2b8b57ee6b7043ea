package org.urnalake.bench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntUnaryOperator;
import org.urnalake.query.engine.Database;
import org.urnalake.query.engine.Resources;

/** Chooses a benchmark; {@code bench/run} lists them. */
public final class Main {
  private Main() {}

  public static void main(String[] args) throws Exception {
    String first = args.length > 0 ? args[0] : "3000";
    IntUnaryOperator size = usual -> args.length > 1 ? Integer.parseInt(args[1]) : usual;
    try (Database scratch = new Database(Resources.ALL)) {
      Stopwatch watch = new Stopwatch(Files.createDirectories(scratch.scratchFile("-bench")));
      System.out.println(Resources.ALL.threads() + " cores, Java " + Runtime.version());
      switch (first) {
        case "growth" -> new Scale(watch).growth(size.applyAsInt(3000));
        case "sections" -> new Scale(watch).sections(size.applyAsInt(500_000));
        case "votes" -> new Scale(watch).votes(size.applyAsInt(125) * 1_000_000L);
        default ->
            new Comparison(
                    watch,
                    first.matches("\\d+")
                        ? watch.simulate(Integer.parseInt(first))
                        : Path.of(first))
                .run();
      }
    }
  }
}
