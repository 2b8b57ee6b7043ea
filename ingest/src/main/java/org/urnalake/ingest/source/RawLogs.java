package org.urnalake.ingest.source;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.count.Attribution;
import org.urnalake.ingest.count.Stretch;
import org.urnalake.ingest.election.Place;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Kind;
import org.urnalake.ingest.log.LineColumns;
import org.urnalake.ingest.log.Log;
import org.urnalake.lakehouse.rows.Describe;
import org.urnalake.lakehouse.rows.NumberVector;
import org.urnalake.lakehouse.rows.RecordTable;
import org.urnalake.lakehouse.rows.RowSource;
import org.urnalake.lakehouse.rows.Rows;
import org.urnalake.lakehouse.rows.TextVector;
import org.urnalake.lakehouse.rows.Vector;
import org.urnalake.lakehouse.table.Column;
import org.urnalake.lakehouse.table.LakeException;

/** The lines of files that were never ingested, as they stand: masked, and with their copies. */
public final class RawLogs implements RowSource {
  /** A line. Of one that is unreadable, {@code message} has the whole text. */
  private record Line(
      @Describe("The file, and the log's path in it.") String file,
      int line,
      @Nullable Instant localTime,
      @Nullable LocalDate localDate,
      @Nullable Integer secondOfDay,
      @Nullable String level,
      @Nullable String device,
      @Nullable String app,
      Kind kind,
      String message,
      @Nullable Long mac,
      @Nullable Place place) {}

  public static final List<Column> COLUMNS =
      RecordTable.of(Line.class, "raw_logs", "").definition().columns();

  private final Inputs inputs;
  private final Deque<Input> files = new ArrayDeque<>();
  private final Unpacker unpacker = new Unpacker();

  /** Opens a file, a folder, or the files that match a glob. */
  public RawLogs(String pathOrGlob) throws IOException {
    inputs = new Inputs(expand(pathOrGlob));
    files.addAll(inputs.next(1));
    if (files.isEmpty()) {
      throw new LakeException("Found no log in " + pathOrGlob + ". Check the path.");
    }
  }

  private static List<Path> expand(String pattern) throws IOException {
    Matcher wild = Pattern.compile("[^/]*[*?\\[{].*").matcher(pattern);
    if (!wild.find() || new File(pattern).exists()) {
      return List.of(Path.of(pattern));
    }
    Path base = Path.of(pattern.substring(0, wild.start()));
    PathMatcher matcher =
        base.getFileSystem().getPathMatcher("glob:" + wild.group().replace("**/", "{**/,}"));
    int depth = pattern.contains("**") ? Integer.MAX_VALUE : wild.group().split("/", -1).length;
    try (Stream<Path> all = Files.walk(base, depth, FileVisitOption.FOLLOW_LINKS)) {
      return all.filter(path -> !path.equals(base) && matcher.matches(base.relativize(path)))
          .sorted()
          .toList();
    }
  }

  @Override
  public @Nullable Rows next() throws IOException {
    if (files.isEmpty()) {
      files.addAll(inputs.next(1));
    }
    Input input = files.poll();
    if (input == null) {
      return null;
    }
    Rows rows = new Rows(COLUMNS);
    unpacker.renew();
    try {
      Payload file = unpacker.read(input);
      if (file.shape() != Shape.TALLY) {
        Unpacker.Contents contents = unpacker.unpack(file);
        for (BadInput part : contents.unreadable().values()) {
          throw part;
        }
        contents.logs().forEach(member -> add(rows, input, member));
      }
    } catch (BadInput e) {
      throw new LakeException(input.where("") + ": " + e.explanation() + ".", e);
    }
    return rows;
  }

  private static void add(Rows rows, Input input, Unpacker.Member member) {
    Log log = member.file().log();
    TextVector file = rows.texts("file");
    int code = file.code(input.where(member.path()));
    rows.numbers("line").count(1, log.size());
    List<Vector> onlyIfReadable =
        Stream.of("local_time", "local_date", "second_of_day", "level", "device", "app", "mac")
            .map(rows::vector)
            .toList();
    LineColumns columns = new LineColumns(log.lexicon());
    for (int from = 0, to; from < log.size(); from = to) {
      for (to = from; to < log.size() && log.isReadable(to); to++) {
        ((NumberVector) onlyIfReadable.get(0))
            .add((log.days()[to] * 86_400L + log.seconds()[to]) * 1_000_000);
      }
      columns.append(rows, log, from, to);
      if (to < log.size()) {
        onlyIfReadable.forEach(Vector::addNull);
        rows.vector("kind").addObject(log.message(to).kind().label());
        rows.vector("message").addObject(log.message(to++).mask().text());
      }
    }
    IntStream.range(0, log.size()).forEach(line -> file.addCode(code));
    TseName name = input.tseName();
    for (Stretch stretch :
        Attribution.of(log, name == null ? null : name.place(), null).stretches()) {
      for (int column = 0; column < Place.COLUMNS.size(); column++) {
        NumberVector numbers = rows.numbers(Place.COLUMNS.get(column));
        Place place = stretch.place();
        if (place == null) {
          IntStream.range(stretch.from(), stretch.to()).forEach(line -> numbers.addNull());
        } else {
          numbers.repeat(place.key().part(column), stretch.to() - stretch.from());
        }
      }
    }
  }

  @Override
  public void close() throws IOException {
    inputs.close();
  }
}
