package org.urnalake.ops.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.BindException;
import java.net.URI;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.ops.page.Server;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Serves the lake as a page, to this machine only, until Ctrl-C.")
final class ServeCommand extends ReadCommand {
  private static final int USUAL_PORT = 8420;

  @Option(
      names = "--port",
      paramLabel = "N",
      order = 1,
      description = "Default: " + USUAL_PORT + ", or any free one if that is taken.")
  @Nullable Integer port;

  @Option(names = "--no-open", order = 2, description = "Do not open a browser.")
  boolean noOpen;

  @Override
  int run() throws IOException, SQLException, InterruptedException {
    if (port != null && (port < 0 || port > 65_535)) {
      throw wrongUsage("--port is a number up to 65535.");
    }
    long version = snapshot().version();
    try (Server server = start(asOf == null ? null : Long.toString(version))) {
      streams.say("Serving " + lake().storage().locate("") + ". Ctrl-C stops it.");
      streams.print(server.address().toString());
      if (!noOpen && streams.typed()) {
        openBrowser(server.address());
      }
      Thread.currentThread().join();
    }
    return Cli.DONE;
  }

  private Server start(@Nullable String version) throws IOException {
    try {
      return new Server(lake(), version, settings(), requireNonNullElse(port, USUAL_PORT));
    } catch (BindException e) {
      if (port != null) {
        throw new LakeException(
            "Cannot use port " + port + ": " + e.getMessage() + ". Choose another with --port.", e);
      }
      return new Server(lake(), version, settings(), 0);
    }
  }

  private void openBrowser(URI address) {
    String system = System.getProperty("os.name");
    String opener =
        system.startsWith("Windows") ? "explorer" : system.startsWith("Mac") ? "open" : "xdg-open";
    try {
      new ProcessBuilder(opener, address.toString())
          .redirectErrorStream(true)
          .redirectOutput(ProcessBuilder.Redirect.DISCARD)
          .start();
    } catch (IOException e) {
      streams.say("Open that address in a browser.");
    }
  }
}
