package org.urnalake.ingest.source;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Lexicon;
import org.urnalake.ingest.log.LogFile;
import org.urnalake.ingest.log.Resaved;

/**
 * Finds the logs in one file: a package with packages inside, or a log that is already unpacked.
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

  private final Lexicon lexicon;
  private final Archives archives = new Archives();
  private final Contents contents = new Contents(new ArrayList<>(), new LinkedHashMap<>());

  private Unpacker(Lexicon lexicon) {
    this.lexicon = lexicon;
  }

  public static Contents unpack(byte[] file, Lexicon lexicon) throws BadInput {
    Unpacker unpacker = new Unpacker(lexicon);
    byte[] bytes = plain(file);
    Shape shape = Shape.of(bytes);
    if (shape.isArchive()) {
      unpacker.descend(shape, bytes, "", 0);
    } else if (shape == Shape.LOG) {
      unpacker.contents.logs.add(new Member(LOG_NAME, Resaved.restore(bytes, lexicon)));
    } else {
      throw shape.refusal();
    }
    return unpacker.contents;
  }

  /** A file's bytes, gunzipped if they were gzipped. */
  public static byte[] plain(byte[] file) throws BadInput {
    return file.length > 1 && file[0] == 0x1F && Shape.of(file) == Shape.GZIP
        ? new Archives().gunzip(file)
        : file;
  }

  /** Whether the TSE gives this name to a file inside a package. */
  static boolean isMemberName(String name) {
    return MEMBER.matcher(name).matches();
  }

  static byte[] checked(byte[] bytes, long crc) throws BadInput {
    CRC32 actual = new CRC32();
    actual.update(bytes);
    if (actual.getValue() != crc) {
      throw BadInput.damaged("its checksum is wrong, so the zip is damaged");
    }
    return bytes;
  }

  private void descend(Shape shape, byte[] archive, String folder, int depth) throws BadInput {
    List<Map.Entry<String, byte[]>> members = new ArrayList<>();
    archives.read(shape, archive, (name, bytes) -> members.add(Map.entry(name, bytes)));
    members.sort(comparing(member -> age(member.getKey())));
    Set<String> taken = new HashSet<>();
    for (Map.Entry<String, byte[]> member : members) {
      String name = member.getKey();
      if (TseName.parse(name) != null
          && members.stream().noneMatch(other -> other.getKey().equalsIgnoreCase(LOG_NAME))) {
        throw new BadInput(
            "it is a collection of sections' files, which is read only as a plain zip or a folder."
                + " Unpack it first");
      }
      while (!taken.add(name)) {
        name = "_" + name;
      }
      try {
        take(folder + name, member.getValue(), depth);
      } catch (BadInput e) {
        if (archives.exhausted()) {
          throw e;
        }
        contents.unreadable.put(folder + name, e);
      }
    }
  }

  private void take(String path, byte[] bytes, int depth) throws BadInput {
    Shape shape = Shape.of(bytes);
    String lower = path.toLowerCase(Locale.ROOT);
    if (shape.isArchive()) {
      if (depth == DEEPEST_NESTING) {
        throw BadInput.overLimit("packages inside one another", DEEPEST_NESTING);
      }
      descend(shape, bytes, path + "/", depth + 1);
    } else if (shape == Shape.LOG || lower.endsWith(LOG_NAME)) {
      contents.logs.add(new Member(path, LogFile.packaged(bytes, lexicon)));
    } else if (lower.endsWith("jez") && shape != Shape.EMPTY) {
      throw shape.refusal();
    }
  }

  /** Sorts nested packages by the time in their names, and the log beside them last. */
  private static String age(String name) {
    Matcher time = ARCHIVED_AT.matcher(name);
    return time.matches()
        ? time.group(3) + time.group(2) + time.group(1) + time.group(4) + time.group(5)
        : (name.equalsIgnoreCase(LOG_NAME) ? "~" : "a") + name;
  }
}
