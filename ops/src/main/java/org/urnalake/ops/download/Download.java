package org.urnalake.ops.download;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.load.Progress;
import org.urnalake.ingest.log.Chunk;
import org.urnalake.ingest.source.Shape;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.ops.console.Words;

/**
 * Fetches one zip. Its bytes gather in {@code NAME.part}, which a later run resumes, and take the
 * final name only as a whole zip.
 */
public final class Download {
  public static final String TSE = "https://cdn.tse.jus.br/estatistica/sead/eleicoes";

  private static final int ATTEMPTS_WITHOUT_PROGRESS = 6;
  private static final int TIMEOUT_MILLIS = 30_000;
  private static final int RANGE_NOT_SATISFIABLE = 416;
  private static final int TOO_MANY_REQUESTS = 429;
  private static final Pattern CONTENT_RANGE = Pattern.compile("bytes (\\d+)-\\d+/(\\d+)");

  /** Waits between attempts. */
  public interface Pause {
    void of(Duration time) throws InterruptedException;
  }

  private final URI uri;
  private final Path file;
  private final Path part;

  /** Holds the server's name for the version that {@link #part} is the start of. */
  private final Path validator;

  private final Progress progress;
  private final Consumer<String> notices;
  private final Pause pause;
  private long announced;

  public Download(URI uri, Path file, Progress progress, Consumer<String> notices, Pause pause) {
    this.uri = uri;
    this.file = file;
    this.part = file.resolveSibling(file.getFileName() + ".part");
    this.validator = file.resolveSibling(file.getFileName() + ".part.version");
    this.progress = progress;
    this.notices = notices;
    this.pause = pause;
  }

  public static URI address(String base, int year, int round, String uf) {
    return URI.create(
        base.replaceFirst("/+$", "")
            + "/eleicoes"
            + year
            + "/arqurnatot/"
            + TseName.stateZip(year, round, uf));
  }

  /** Returns false if the file was here already, as the server has it. */
  public boolean run() throws IOException, InterruptedException {
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    long furthest = 0;
    for (int failures = 1; ; failures++) {
      try {
        return attempt();
      } catch (FileSystemException e) {
        throw e;
      } catch (IOException e) {
        if (partSize() > furthest) {
          furthest = partSize();
          failures = 1;
        }
        if (failures == ATTEMPTS_WITHOUT_PROGRESS) {
          throw new LakeException(
              "Gave up on " + uri + ": " + e + ". Run the command again to resume.", e);
        }
        Duration wait = Duration.ofMillis(250L << failures);
        notices.accept(
            file.getFileName()
                + ": "
                + e.getMessage()
                + ". Trying again in "
                + Words.duration(wait)
                + ".");
        pause.of(wait);
      }
    }
  }

  private boolean attempt() throws IOException {
    HttpURLConnection http = (HttpURLConnection) uri.toURL().openConnection();
    try {
      http.setConnectTimeout(TIMEOUT_MILLIS);
      http.setReadTimeout(TIMEOUT_MILLIS);
      String known = Files.exists(validator) ? Files.readString(validator) : "";
      long have = partSize();
      if (have > 0) {
        http.setRequestProperty("Range", "bytes=" + have + "-");
        if (!known.isEmpty()) {
          http.setRequestProperty("If-Range", known);
        }
      }
      int status = http.getResponseCode();
      String tag = requireNonNullElse(http.getHeaderField("ETag"), "W/");
      String version =
          tag.startsWith("W/") ? requireNonNullElse(http.getHeaderField("Last-Modified"), "") : tag;
      Matcher range = CONTENT_RANGE.matcher(String.valueOf(http.getHeaderField("Content-Range")));
      if (status == HttpURLConnection.HTTP_PARTIAL
          && range.matches()
          && Long.parseLong(range.group(1)) == have
          && (known.isEmpty() || version.isEmpty() || known.equals(version))) {
        receive(http, Long.parseLong(range.group(2)));
      } else if (status == HttpURLConnection.HTTP_OK) {
        discard();
        if (isCurrent(http)) {
          return false;
        }
        Files.writeString(validator, version);
        receive(http, http.getContentLengthLong());
      } else {
        throw refusal(status);
      }
      return publish(http.getLastModified(), status == HttpURLConnection.HTTP_PARTIAL);
    } finally {
      http.disconnect();
    }
  }

  private boolean isCurrent(HttpURLConnection http) throws IOException {
    return Files.exists(file)
        && Files.size(file) == http.getContentLengthLong()
        && (http.getLastModified() == 0
            || http.getLastModified() == Files.getLastModifiedTime(file).toMillis());
  }

  /** The failure that another attempt may mend; any other is thrown. */
  private IOException refusal(int status) throws IOException {
    if (status == HttpURLConnection.HTTP_PARTIAL || status == RANGE_NOT_SATISFIABLE) {
      discard();
      return new IOException("the server cannot resume it");
    } else if (status >= HttpURLConnection.HTTP_INTERNAL_ERROR
        || status == TOO_MANY_REQUESTS
        || status == HttpURLConnection.HTTP_CLIENT_TIMEOUT) {
      return new IOException("the server answered " + status);
    }
    throw new LakeException(
        "The server answered "
            + status
            + " for "
            + uri
            + ". Check the year, the round and the state; not every state has a second round.");
  }

  private void receive(HttpURLConnection http, long size) throws IOException {
    long ahead = size - partSize();
    progress.expected(ahead - announced);
    announced = ahead;
    try (InputStream in = http.getInputStream();
        FileChannel out =
            FileChannel.open(part, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      if (out.tryLock() == null) {
        throw new LakeException(
            "Another urnalake is downloading " + file + ". Wait for it to finish.");
      }
      byte[] buffer = new byte[1 << 16];
      OutputStream sink = Channels.newOutputStream(out);
      for (int read; (read = in.read(buffer)) >= 0; announced -= read) {
        sink.write(buffer, 0, read);
        progress.advanced(read);
      }
      out.force(true);
    }
    if (partSize() < size) {
      throw new IOException("the connection broke");
    }
  }

  /** A zip that the TSE has since replaced is kept beside the new one, under its date. */
  private boolean publish(long modified, boolean resumed) throws IOException {
    try {
      new ZipFile(part.toFile(), ISO_8859_1).close();
    } catch (ZipException e) {
      Shape shape;
      try (InputStream start = Files.newInputStream(part)) {
        shape = Shape.of(Chunk.of(start.readNBytes(64)));
      }
      discard();
      if (shape == Shape.ZIP || resumed) {
        throw new IOException("the zip arrived incomplete", e);
      }
      throw new LakeException(
          uri
              + " is no zip"
              + (shape == Shape.WEB_PAGE ? " but a web page" : "")
              + ". Try again later, or check the address in a browser.",
          e);
    }
    boolean same = Files.exists(file) && Files.mismatch(file, part) < 0;
    if (Files.exists(file) && !same) {
      String stamp = Files.getLastModifiedTime(file).toInstant().toString().replaceAll("\\W", "");
      Path old =
          Files.move(
              file,
              file.resolveSibling(
                  file.getFileName().toString().replaceFirst("\\.zip$", "." + stamp + ".zip")));
      notices.accept(
          "The server's file differs from the one that was here, which is now " + old + ".");
    }
    if (modified > 0) {
      Files.setLastModifiedTime(part, FileTime.fromMillis(modified));
    }
    Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    discard();
    return !same;
  }

  private long partSize() throws IOException {
    return Files.exists(part) ? Files.size(part) : 0;
  }

  private void discard() throws IOException {
    Files.deleteIfExists(part);
    Files.deleteIfExists(validator);
  }
}
