package org.urnalake.ops.download;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.urnalake.ingest.election.TseName;
import org.urnalake.ingest.load.Progress;
import org.urnalake.ingest.simulate.Container;
import org.urnalake.lakehouse.testing.Folders;
import org.urnalake.ops.testing.Run;

class DownloadTest {
  @TempDir Path folder;
  private HttpServer server;
  private Path file;
  private byte[] zip;
  private String version = "\"1\"";
  private final Deque<String> mishaps = new ConcurrentLinkedDeque<>();
  private final List<String> ranges = new CopyOnWriteArrayList<>();
  private final List<Long> pauses = new ArrayList<>();

  @BeforeEach
  void serve() throws IOException {
    zip = zip(1);
    file = folder.resolve(TseName.stateZip(2022, 2, "AC"));
    server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext("/eleicoes2022/arqurnatot/" + file.getFileName(), this::answer);
    server.start();
  }

  @AfterEach
  void stop() {
    server.stop(0);
  }

  private static byte[] zip(int seed) throws IOException {
    byte[] content = new byte[100_000];
    new Random(seed).nextBytes(content);
    return Container.ZIP.pack(Map.of("x", content));
  }

  private void answer(HttpExchange exchange) throws IOException {
    try (exchange) {
      String mishap = requireNonNullElse(mishaps.poll(), "");
      String range = exchange.getRequestHeaders().getFirst("Range");
      ranges.add(String.valueOf(range));
      byte[] body = mishap.equals("page") ? "<html>busy".getBytes(UTF_8) : zip;
      boolean resume =
          range != null && version.equals(exchange.getRequestHeaders().getFirst("If-Range"));
      int from = resume ? Integer.parseInt(range.replaceAll("\\D", "")) : 0;
      exchange.getResponseHeaders().add("ETag", version);
      exchange
          .getResponseHeaders()
          .add("Content-Range", "bytes " + from + "-" + (body.length - 1) + "/" + body.length);
      exchange.sendResponseHeaders(
          mishap.equals("busy") ? 503 : resume ? 206 : 200, body.length - (long) from);
      exchange
          .getResponseBody()
          .write(body, from, mishap.equals("break") ? 30_000 : body.length - from);
      exchange.getResponseBody().flush();
    }
  }

  private String base() {
    return "http://127.0.0.1:" + server.getAddress().getPort();
  }

  private boolean download() throws Exception {
    return new Download(
            Download.address(base(), 2022, 2, "AC"),
            file,
            Progress.SILENT,
            notice -> {},
            time -> pauses.add(time.toMillis()))
        .run();
  }

  @Test
  void aBrokenTransferResumesWhereItStopped() throws Exception {
    mishaps.addAll(List.of("break", "busy", "busy", "break"));
    assertThat(download()).isTrue();
    assertThat(file).hasBinaryContent(zip);
    assertThat(ranges)
        .containsExactly("null", "bytes=30000-", "bytes=30000-", "bytes=30000-", "bytes=60000-");
    assertThat(pauses).containsExactly(500L, 1000L, 2000L, 500L);
    assertThat(Folders.files(folder)).containsExactly(file);
    assertThat(download()).isFalse();
  }

  @Test
  void givingUpLeavesNoFinalFileAndARepublishedZipIsNotSpliced() throws Exception {
    mishaps.add("break");
    mishaps.addAll(Collections.nCopies(5, "busy"));
    assertThatThrownBy(this::download).hasMessageContaining("again to resume");
    assertThat(file).doesNotExist();

    zip = zip(2);
    version = "\"2\"";
    download();
    assertThat(file).hasBinaryContent(zip);
  }

  @Test
  void aWebPageIsNotKeptAsAZip() {
    mishaps.add("page");
    assertThatThrownBy(this::download).hasMessageContaining("web page");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aMissingStateFailsAndTheOthersArrive() {
    Run run =
        Run.of(
            "download",
            "--year",
            2022,
            "--round",
            2,
            "--uf",
            "rr,ac",
            "--to",
            folder,
            "--base-url",
            base() + "/");
    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("404", "_RR.zip");
    assertThat(file).hasBinaryContent(zip);
  }
}
