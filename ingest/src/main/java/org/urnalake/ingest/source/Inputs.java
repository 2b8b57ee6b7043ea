package org.urnalake.ingest.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.urnalake.ingest.election.States;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.log.BadInput;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.log.Resaved;
import org.urnalake.lakehouse.table.LakeException;

/**
 * Walks files, folders and state zips, reading no more of a file than it takes to know whether it
 * is input. Zips stay open until {@link #close}.
 */
public final class Inputs implements Closeable {
  private static final Pattern NAMED_LIKE_INPUT =
      Pattern.compile(
          "(?i)(logd.*\\.dat|.*jez|.*[.-](img)?bu(sa)?(\\.dat)?|.*\\.zip|.*\\.7z)(\\.gz)?");
  private static final Pattern SEPARATOR = Pattern.compile("[/\\\\]");
  private static final Pattern STATE_IN_PATH =
      Pattern.compile("(?i)(?:[12]t?_|(?<=^|[/\\\\])(?=[a-z]{2}[/\\\\_.]))([a-z]{2})(?![a-z])");

  private final Deque<Path> pending = new ArrayDeque<>();
  private final Set<Path> given;
  private final Set<Path> seen = new HashSet<>();
  private final List<ZipFile> open = new ArrayList<>();
  private final List<Input> found = new ArrayList<>();
  private int ignored;

  public Inputs(List<Path> paths) {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new LakeException(path + " does not exist. Check the path.");
      }
    }
    pending.addAll(paths);
    given = Set.copyOf(paths);
  }

  /** The next inputs: {@code count} or more, since a zip is not split, unless few remain. */
  public List<Input> next(int count) throws IOException {
    close();
    found.clear();
    while (found.size() < count && !pending.isEmpty()) {
      Path path = pending.pop();
      try {
        visit(path);
      } catch (IOException e) {
        refuse(path, unreadable(e));
      }
    }
    return List.copyOf(found);
  }

  /** The files so far that were neither named nor shaped like input. */
  public int ignored() {
    return ignored;
  }

  static BadInput unreadable(IOException cause) {
    return cause instanceof ZipException || cause instanceof EOFException
        ? BadInput.damaged("the zip is cut off or damaged (" + cause.getMessage() + ")")
        : new BadInput("it cannot be read (" + cause + "). Check the file and its permissions");
  }

  private void visit(Path path) throws IOException {
    if (!seen.add(path.toRealPath())) {
      return;
    }
    if (Files.isDirectory(path)) {
      try (Stream<Path> children = Files.list(path)) {
        children.sorted(Comparator.reverseOrder()).forEach(pending::push);
      }
    } else if (!Files.isRegularFile(path)) {
      refuse(path, new BadInput("it is a pipe or a device. Save it as a file first"));
    } else if (!isCollection(path)) {
      consider(
          path.toString(),
          path.toAbsolutePath().normalize().toString(),
          Files.size(path),
          given.contains(path),
          () -> Files.newInputStream(path),
          buffer -> read(path, buffer));
    }
  }

  /** Lists a zip of packages. A zip of one package's own members is that package. */
  private boolean isCollection(Path path) throws IOException {
    if (TseName.parse(path.getFileName().toString()) != null
        || Shape.of(start(() -> Files.newInputStream(path))) != Shape.ZIP) {
      return false;
    }
    ZipFile zip = new ZipFile(path.toFile(), ISO_8859_1);
    open.add(zip);
    List<? extends ZipEntry> entries = zip.stream().filter(entry -> !entry.isDirectory()).toList();
    if (entries.stream().allMatch(entry -> Unpacker.isMemberName(entry.getName()))) {
      open.remove(open.size() - 1).close();
      return false;
    }
    if (zip.getEntry("[Content_Types].xml") != null && given.contains(path)) {
      refuse(
          path,
          new BadInput("it is a spreadsheet or office document. Load the TSE's original file"));
      return true;
    }
    for (ZipEntry entry : entries) {
      consider(
          path.toString(),
          path + "/" + entry.getName(),
          entry.getSize(),
          false,
          () -> zip.getInputStream(entry),
          buffer -> read(zip, entry, buffer));
    }
    return true;
  }

  private static Chunk read(Path file, Buffer buffer) throws IOException, BadInput {
    try (SeekableByteChannel channel = Files.newByteChannel(file)) {
      return buffer.fill(Channels.newInputStream(channel), Input.withinLimit(channel.size()));
    }
  }

  private static Chunk read(ZipFile zip, ZipEntry entry, Buffer buffer)
      throws IOException, BadInput {
    try (InputStream in = zip.getInputStream(entry)) {
      Chunk bytes = buffer.fill(in, Input.withinLimit(entry.getSize()));
      if (bytes.crc32() != entry.getCrc()) {
        throw BadInput.damaged("its checksum is wrong, so the zip is damaged");
      }
      return bytes;
    }
  }

  private interface Opener {
    InputStream open() throws IOException;
  }

  private void consider(
      String source,
      String fullPath,
      long size,
      boolean explicit,
      Opener opener,
      Input.Content content) {
    List<String> parts = List.of(SEPARATOR.split(fullPath));
    int own = parts.size() - 1;
    String name = parts.get(own);
    TseName tseName = TseName.parse(name);
    boolean notOurs =
        name.startsWith("._")
            || name.equalsIgnoreCase("leiame.pdf")
            || name.endsWith(".zip.part")
            || (tseName != null && tseName.role() == TseName.Role.NOT_OURS);
    boolean named =
        (tseName != null && tseName.role() != TseName.Role.UNKNOWN)
            || NAMED_LIKE_INPUT.matcher(name).matches();
    if (notOurs || !(explicit || named || isShapedLikeInput(opener))) {
      ignored++;
      return;
    }
    int holder = own;
    while (tseName == null && holder > 0 && Unpacker.isMemberName(parts.get(holder))) {
      tseName = TseName.parse(parts.get(--holder));
    }
    holder = tseName == null ? own : holder;
    int folderEnd = name.toLowerCase(Locale.ROOT).endsWith("jez") ? own + 1 : own;
    String folder =
        holder == own
            ? ""
            : parts.subList(holder + 1, folderEnd).stream()
                .map(part -> part + "/")
                .collect(joining());
    String uf = tseName != null && tseName.uf() != null ? tseName.uf() : stateIn(parts);
    found.add(new Input(source, parts.get(holder), folder, tseName, uf, size, content));
  }

  private static boolean isShapedLikeInput(Opener opener) {
    try {
      Shape shape = Shape.of(start(opener));
      if (shape == Shape.GZIP) {
        shape = Shape.of(start(() -> new GZIPInputStream(opener.open())));
      }
      return shape.isArchive() || shape == Shape.LOG || shape == Shape.TALLY;
    } catch (IOException e) {
      // It might be input, so reading it in earnest must report the cause.
      return true;
    }
  }

  private static Chunk start(Opener opener) throws IOException {
    try (InputStream in = opener.open()) {
      return Chunk.of(in.readNBytes(Resaved.SAMPLE));
    }
  }

  /**
   * The state in the name of a file or of its folder: {@code ..._2t_SP.zip}, {@code 2_SP}, {@code
   * SP}.
   */
  private static @Nullable String stateIn(List<String> parts) {
    String uf = null;
    Matcher candidate =
        STATE_IN_PATH.matcher(
            String.join("/", parts.subList(Math.max(0, parts.size() - 2), parts.size())));
    while (uf == null && candidate.find()) {
      uf = States.named(candidate.group(1));
    }
    return uf;
  }

  private void refuse(Path path, BadInput cause) {
    found.add(
        new Input(
            path.toString(),
            String.valueOf(path.getFileName()),
            "",
            null,
            null,
            0,
            buffer -> {
              throw cause;
            }));
  }

  @Override
  public void close() throws IOException {
    while (!open.isEmpty()) {
      open.remove(open.size() - 1).close();
    }
  }
}
