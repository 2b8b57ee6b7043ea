package org.urnalake.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.lakehouse.storage.Bytes;
import org.urnalake.lakehouse.storage.LocalStorage;
import org.urnalake.lakehouse.storage.StoredFile;
import org.urnalake.query.engine.Resources;

/** Runs processes in a scratch folder, and prints their time and peak memory. */
record Stopwatch(Path folder) {
  private static final Path ROOT = Path.of(System.getProperty("urnalake.root"));
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s+(\\d+) kB");
  private static final int REPEATS = 7;

  /** One run. The peak is 0 where the system has no {@code /proc}. */
  record Timing(double seconds, long peakBytes, String out) {}

  static List<String> urnalake(Path lake, Object... args) {
    return command(
        ROOT.resolve("ops/target/urnalake/bin/urnalake"),
        Stream.concat(Stream.of(args), Stream.of("--lake", lake)).toArray());
  }

  static List<String> help() {
    return command(ROOT.resolve("ops/target/urnalake/bin/urnalake"), "--help");
  }

  /** A plain JVM, with DuckDB's jar as it is published. */
  static List<String> java(Class<?> main, Object... args) {
    Path dependencies = ROOT.resolve("ops/target/dependencies");
    String classes =
        main == Bare.class
            ? ROOT.resolve("bench/target/classes") + ":" + dependencies.resolve("duckdb_jdbc.jar")
            : ROOT.resolve("bench/target/classes") + ":" + dependencies + "/*";
    return command(
        Path.of(System.getProperty("java.home"), "bin/java"),
        Stream.concat(Stream.of("-cp", classes, main.getName()), Stream.of(args)).toArray());
  }

  private static List<String> command(Path program, Object... args) {
    return Stream.concat(Stream.of(program), Stream.of(args)).map(Object::toString).toList();
  }

  /** Second-round zips of full-sized sections, whose logs hold both rounds. */
  Path simulate(int sections) throws IOException {
    Path zips = folder.resolve("zips-" + sections);
    new Simulator(sections, 2026, List.of("AC", "SP"), sections / 2, 300)
        .write(zips, 2, Resources.ALL.threads());
    return zips;
  }

  Timing once(String label, List<String> command) throws IOException, InterruptedException {
    return print(label, run(command));
  }

  /** The median of several runs, for what is too quick to time once. */
  Timing median(String label, List<String> command) throws IOException, InterruptedException {
    List<Timing> timings = new ArrayList<>();
    for (int i = 0; i < REPEATS; i++) {
      timings.add(run(command));
    }
    timings.sort(Comparator.comparingDouble(Timing::seconds));
    return print(label, timings.get(REPEATS / 2));
  }

  Timing run(List<String> command) throws IOException, InterruptedException {
    Path out = folder.resolve("stdout");
    Path err = folder.resolve("stderr");
    long start = System.nanoTime();
    Process process =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    long peak = 0;
    while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
      peak = Math.max(peak, peak(process));
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    if (process.exitValue() != 0) {
      throw new IOException(command + " failed: " + Files.readString(err));
    }
    return new Timing(seconds, peak, Files.readString(out));
  }

  private static long peak(Process process) {
    try {
      Matcher peak = PEAK.matcher(Files.readString(Path.of("/proc/" + process.pid() + "/status")));
      return peak.find() ? 1024 * Long.parseLong(peak.group(1)) : 0;
    } catch (IOException ended) {
      return 0;
    }
  }

  private static Timing print(String label, Timing timing) {
    System.out.printf(
        Locale.ROOT,
        "%-52s %8.2f s %10s%n",
        label,
        timing.seconds,
        timing.peakBytes == 0 ? "" : Bytes.format(timing.peakBytes));
    return timing;
  }

  static void ratio(String label, double ratio) {
    System.out.printf(Locale.ROOT, "  %-50s %8.2f x%n", label, ratio);
  }

  static long size(Path folder) throws IOException {
    return new LocalStorage(folder).list("").stream().mapToLong(StoredFile::size).sum();
  }
}
