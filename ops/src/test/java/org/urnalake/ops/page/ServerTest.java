package org.urnalake.ops.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.urnalake.ingest.simulate.Simulator;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.ops.testing.Run;
import org.urnalake.query.session.Settings;

class ServerTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "GET /,localhost,200",
    "GET /data/latest/2026-10-04/AC,127.0.0.1,200",
    "GET /data/0/lake,localhost,200",
    "GET /,rebound.example,403",
    "GET /data/latest/lake,localhost.rebound.example,403",
    "POST /,localhost,405",
    "GET /data/latest/2026-10-04/AC%27--,localhost,404",
    "GET /../journal,localhost,404",
    "GET /data/9/lake,localhost,409"
  })
  void itAnswersOnlyReadsOfAPlaceFromThisMachine(String request, String host, int status)
      throws Exception {
    Run.on(
        folder.resolve("lake"),
        "ingest",
        new Simulator(1, 2026, List.of("AC"), 1, 5).write(folder, 1, 1).get(0));
    try (Server server = new Server(Lake.at(folder.resolve("lake")), null, Settings.DEFAULT, 0);
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.address().getPort())) {
      socket
          .getOutputStream()
          .write(
              (request
                      + " HTTP/1.1\r\nHost: "
                      + host
                      + ":"
                      + socket.getPort()
                      + "\r\nConnection: close\r\n\r\n")
                  .getBytes(UTF_8));
      assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
          .startsWith("HTTP/1.1 " + status);
    }
  }
}
