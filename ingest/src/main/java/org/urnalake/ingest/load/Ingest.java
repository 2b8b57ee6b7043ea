package org.urnalake.ingest.load;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.urnalake.ingest.source.Input;
import org.urnalake.ingest.source.Inputs;
import org.urnalake.ingest.source.Rejection;
import org.urnalake.ingest.tables.ElectionTables;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.LakeWriter;
import org.urnalake.lakehouse.lake.Operation;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.table.LakeException;

/** Loads state zips, packages, tallies, unpacked logs and folders of them. Inputs are only read. */
public record Ingest(List<Path> paths, int threads, Progress progress) {
  /** How many files are planned at once, which bounds the plan's memory. */
  private static final int WAVE = 150_000;

  private static final int SOURCES_NAMED = 20;

  /** What was done, and the lake's version afterwards. */
  public record Result(
      Totals totals, List<Rejection> rejections, long version, long versionsMade) {}

  public Ingest(Path... paths) {
    this(List.of(paths), Runtime.getRuntime().availableProcessors(), Progress.SILENT);
  }

  public Result into(Lake lake) throws IOException {
    Totals totals = new Totals();
    List<Rejection> rejections = new ArrayList<>();
    try (Inputs inputs = new Inputs(paths)) {
      List<Input> wave = inputs.next(WAVE);
      if (wave.isEmpty()) {
        throw nothingFound(inputs.ignored() + " other files were ignored");
      }
      try (LakeWriter writer = lake.write(progress::waiting)) {
        writer.ensure(ElectionTables.ALL);
        long before = writer.snapshot().version();
        long files = 0;
        for (; !wave.isEmpty(); wave = inputs.next(WAVE)) {
          files += wave.size();
          for (Batch batch : load(writer, wave)) {
            totals.add(batch.totals());
            rejections.addAll(batch.rejections());
          }
        }
        if (totals.get(Totals.Of.EMPTY_PACKAGES) == files) {
          throw nothingFound("the archives there are empty");
        }
        totals.add(Totals.Of.IGNORED, inputs.ignored());
        totals.add(Totals.Of.REJECTED, rejections.size());
        long version = writer.snapshot().version();
        return new Result(totals, rejections, version, version - before);
      }
    }
  }

  private List<Batch> load(LakeWriter writer, List<Input> inputs) throws IOException {
    Snapshot snapshot = writer.snapshot();
    KnownFiles known = new KnownFiles(snapshot);
    Totals surveyed = new Totals();
    Survey survey = new Survey(known, surveyed);
    survey.examine(inputs, threads);
    survey.rejections().forEach(progress::rejected);
    List<Work> work = survey.work();
    progress.expected(work.stream().mapToLong(Work::bytes).sum());

    Committer committer =
        new Committer(
            new Publisher(
                writer, Operation.Kind.INGEST, Map.of("sources", sources(), "mode", "Append")),
            known);
    Batch first = new Batch(0, Map.of(), List.of(), survey.rejections(), surveyed);
    committer.offer(first);
    List<Batch> batches =
        SectionLoader.inBatches(
            snapshot,
            threads,
            work,
            (loader, section) -> loader.load(section, known, progress),
            batch -> {
              committer.offer(batch);
              return new Batch(
                  batch.places(), Map.of(), List.of(), batch.rejections(), batch.totals());
            });
    committer.flush();
    return Stream.concat(Stream.of(first), batches.stream()).toList();
  }

  private String sources() {
    String named = paths.stream().limit(SOURCES_NAMED).map(Path::toString).collect(joining(", "));
    return paths.size() > SOURCES_NAMED
        ? named + " and " + (paths.size() - SOURCES_NAMED) + " more"
        : named;
  }

  private LakeException nothingFound(String detail) {
    return new LakeException(
        "Found no log or tally in %s; %s. Give the TSE's state zips, packages (.logjez, -log.jez), tallies, or unpacked logs."
            .formatted(sources(), detail));
  }
}
