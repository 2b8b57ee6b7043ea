package org.urnalake.ingest.source;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.ingest.log.LogFile;
import org.urnalake.ingest.log.Resaved;

/**
 * Finds the logs in a file: a package with packages inside, or a log that is already unpacked. It
 * keeps its buffers from file to file. Not thread-safe.
 */
public final class Unpacker {
  public static final int MOST_BYTES = 128 << 20;
  public static final int DEEPEST_NESTING = 100;

  private static final String LOG_NAME = "logd.dat";
  private static final Pattern MEMBER = Pattern.compile("(?i)logd\\.dat|\\d{21,22}[^/]*\\.jez");
  private static final Pattern ARCHIVED_AT =
      Pattern.compile("\\d{7,8}(\\d\\d)(\\d\\d)(\\d{4})(\\d{6})(\\D.*)");

  /** A log, at a path such as {@code 0201000104102026070000-01.jez/logd.dat}. */
  public record Member(String path, LogFile file) {}

  /**
   * A file's content.
   *
   * @param logs oldest first, so the top log is the last
   * @param unreadable the nested parts that could not be read, by path
   */
  public record Contents(List<Member> logs, Map<String, BadInput> unreadable) {}

  private final Buffer buffer = new Buffer();
  private final Archives archives = new Archives();
  private Lexicon lexicon = new Lexicon();

  /** The lexicon of the logs that are unpacked until the next {@link #renew}. */
  public Lexicon lexicon() {
    return lexicon;
  }

  /** Bounds the memory. Logs from before it cannot be compared with logs from after it. */
  public void renew() {
    lexicon = lexicon.renewed();
  }

  /** An input's bytes, which are valid until the next is read. */
  public Payload read(Input input) throws BadInput {
    return input.read(buffer);
  }

  public Contents unpack(Payload file) throws BadInput {
    Map<String, BadInput> unreadable = new LinkedHashMap<>();
    if (file.shape().isArchive()) {
      archives.startPackage();
      return new Contents(descend(file.shape(), file.bytes(), "", 0, unreadable), unreadable);
    } else if (file.shape() == Shape.LOG) {
      return new Contents(
          List.of(new Member(LOG_NAME, Resaved.restore(file.bytes(), file.sha256(), lexicon))),
          unreadable);
    }
    throw file.shape().refusal();
  }

  /** Whether the TSE gives this name to a file inside a package. */
  static boolean isMemberName(String name) {
    return MEMBER.matcher(name).matches();
  }

  private List<Member> descend(
      Shape shape, Chunk archive, String folder, int depth, Map<String, BadInput> unreadable)
      throws BadInput {
    SortedMap<String, List<Member>> byAge = new TreeMap<>();
    Set<String> names = new HashSet<>();
    archives.read(
        shape,
        archive,
        (written, bytes) -> {
          String name = written;
          while (!names.add(name)) {
            name = "_" + name;
          }
          try {
            byAge.put(age(name), take(folder + name, bytes, depth, unreadable));
          } catch (BadInput e) {
            if (archives.exhausted()) {
              throw e;
            }
            unreadable.put(folder + name, e);
          }
        });
    if (names.stream().noneMatch(LOG_NAME::equalsIgnoreCase)
        && names.stream().anyMatch(name -> TseName.parse(name) != null)) {
      throw new BadInput(
          "it is a collection of sections' files, which is read only as a plain zip or a folder."
              + " Unpack it first");
    }
    return byAge.values().stream().flatMap(List::stream).toList();
  }

  private List<Member> take(String path, Chunk bytes, int depth, Map<String, BadInput> unreadable)
      throws BadInput {
    Shape shape = Shape.of(bytes);
    String lower = path.toLowerCase(Locale.ROOT);
    if (shape.isArchive()) {
      if (depth == DEEPEST_NESTING) {
        throw BadInput.overLimit("packages inside one another", DEEPEST_NESTING);
      }
      return descend(shape, Chunk.of(bytes.copy()), path + "/", depth + 1, unreadable);
    } else if (shape == Shape.LOG || lower.endsWith(LOG_NAME)) {
      return List.of(new Member(path, LogFile.packaged(bytes, lexicon)));
    } else if (lower.endsWith("jez") && shape != Shape.EMPTY) {
      throw shape.refusal();
    }
    return List.of();
  }

  /** Sorts nested packages by the time in their names, and the log beside them last. */
  private static String age(String name) {
    Matcher time = ARCHIVED_AT.matcher(name);
    return (time.matches()
            ? time.group(3) + time.group(2) + time.group(1) + time.group(4) + time.group(5)
            : name.equalsIgnoreCase(LOG_NAME) ? "~" : "a")
        + name;
  }
}
