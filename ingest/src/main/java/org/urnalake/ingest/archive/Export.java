package org.urnalake.ingest.archive;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.SectionFilter;
import org.urnalake.ingest.load.Progress;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.tables.LogRow;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.table.LakeException;

/** Gives logs back byte for byte, as {@code folder/<package>/<nested path>/logd.dat}. */
public record Export(Path folder, SectionFilter filter, int threads, Progress progress) {
  /** What a file system might read as anything but a plain name. */
  private static final Pattern UNSAFE = Pattern.compile("[\\p{Cntrl}:*?\"<>|]|[. ]$");

  private static final int LONGEST_NAME = 100;

  /** What was done. Logs that were already there, the same, are among those written. */
  public record Result(long logs, long bytes, List<String> failures) {}

  public Result run(Snapshot snapshot) throws IOException {
    Map<String, Set<Long>> owners = new HashMap<>();
    EachLog.rows(
        snapshot,
        row ->
            owners
                .computeIfAbsent(collisionKey(row), unused -> new HashSet<>(2))
                .add(row.log().logId()));
    Files.createDirectories(folder);
    Path root = folder.toRealPath();
    LongAdder logs = new LongAdder();
    LongAdder size = new LongAdder();
    List<String> failures =
        EachLog.visit(
            snapshot,
            threads,
            progress,
            this::admits,
            (row, bytes) -> {
              boolean shared = owners.getOrDefault(collisionKey(row), Set.of()).size() > 1;
              write(root, path(row, shared), bytes);
              logs.increment();
              size.add(bytes.size());
            });
    return new Result(logs.sum(), size.sum(), failures);
  }

  private boolean admits(LogRow row) {
    LogRow.Stored log = row.log();
    Place place = requireNonNull(row.place());
    return filter.admits(log.election(), log.uf(), place)
        || filter.admits(log.first(), log.uf(), place);
  }

  /** Some file systems do not tell upper case from lower. */
  private static String collisionKey(LogRow row) {
    return String.join("/", path(row, false)).toLowerCase(Locale.ROOT);
  }

  private static List<String> path(LogRow row, boolean withId) {
    String top = row.provenance().packageName().replaceAll("[/\\\\]", "_");
    List<String> names =
        Stream.concat(Stream.of(top), Stream.of(row.path().split("[/\\\\]")))
            .filter(name -> !name.isEmpty())
            .map(
                name ->
                    UNSAFE
                        .matcher(name.substring(0, Math.min(name.length(), LONGEST_NAME)))
                        .replaceAll("_"))
            .collect(toCollection(ArrayList::new));
    if (withId) {
      names.set(0, names.get(0) + "-" + row.log().logId());
    }
    return names;
  }

  private static void write(Path root, List<String> names, Chunk bytes) throws IOException {
    Path target = root;
    for (String name : names) {
      if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
        Files.createDirectories(target);
      } else if (!Files.isDirectory(target, LinkOption.NOFOLLOW_LINKS)) {
        throw occupied(target);
      }
      target = target.resolve(name);
    }
    if (!Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      Path partial = target.resolveSibling("." + UUID.randomUUID() + ".tmp");
      try {
        // Files.write would make a system call for every 8 KB.
        try (OutputStream out = Files.newOutputStream(partial)) {
          out.write(bytes.array(), 0, bytes.size());
        }
        Files.move(partial, target);
        return;
      } catch (FileAlreadyExistsException ignored) {
        // Another section's package has the same name and log; it is compared below.
      } finally {
        Files.deleteIfExists(partial);
      }
    }
    if (!Files.isRegularFile(target, LinkOption.NOFOLLOW_LINKS)
        || Files.size(target) != bytes.size()
        || !Arrays.equals(Files.readAllBytes(target), bytes.copy())) {
      throw occupied(target);
    }
  }

  private static LakeException occupied(Path target) {
    return new LakeException(
        target
            + " is already there and differs, so it was left alone. Move it, or export to an empty"
            + " folder.");
  }
}
