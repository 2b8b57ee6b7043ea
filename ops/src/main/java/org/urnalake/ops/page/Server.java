package org.urnalake.ops.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.StringWriter;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.lake.Lake;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.ops.console.Failures;
import org.urnalake.query.session.Session;
import org.urnalake.query.session.Settings;

/**
 * Serves the page to this machine alone. It only reads, and a request can name nothing but a
 * version and a place. Requests are answered one at a time, each with all of DuckDB's threads.
 */
public final class Server implements AutoCloseable {
  /** Any other name is a web site that has pointed its own at this machine. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  private static final Pattern DATA = Pattern.compile("/data/(latest|\\d{1,9})/(.*)");
  private static final int OPEN_VERSIONS = 2;

  private final Lake lake;
  private final @Nullable String asOf;
  private final Settings settings;
  private final HttpServer http;
  private final String page = Page.served();
  private final Map<Long, Session> sessions = new LinkedHashMap<>(4, 1, true);

  /** Starts serving; port 0 takes any free one. {@code asOf} is the version to show first. */
  public Server(Lake lake, @Nullable String asOf, Settings settings, int port) throws IOException {
    this.lake = lake;
    this.asOf = asOf;
    this.settings = settings;
    http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    http.createContext("/", this::handle);
    http.setExecutor(task -> new Thread(task, "request").start());
    http.start();
  }

  public URI address() {
    return URI.create("http://localhost:" + http.getAddress().getPort() + "/");
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String path = exchange.getRequestURI().getPath();
      Matcher data = DATA.matcher(path);
      if (!OWN_HOST
          .matcher(String.valueOf(exchange.getRequestHeaders().getFirst("Host")))
          .matches()) {
        send(exchange, HttpURLConnection.HTTP_FORBIDDEN, "text/plain", "Open " + address());
      } else if (!exchange.getRequestMethod().equals("GET")) {
        send(exchange, HttpURLConnection.HTTP_BAD_METHOD, "text/plain", "This server only reads.");
      } else if (path.equals("/")) {
        send(exchange, HttpURLConnection.HTTP_OK, "text/html", page);
      } else if (data.matches()
          && (data.group(2).matches("lake|archive") || Spot.parse(data.group(2)).isPresent())) {
        try {
          send(
              exchange,
              HttpURLConnection.HTTP_OK,
              "application/json",
              data(data.group(1), data.group(2)));
        } catch (IOException | SQLException | RuntimeException e) {
          send(exchange, HttpURLConnection.HTTP_CONFLICT, "text/plain", Failures.describe(e));
        }
      } else {
        send(exchange, HttpURLConnection.HTTP_NOT_FOUND, "text/plain", "Nothing is here.");
      }
    }
  }

  private synchronized String data(String version, String what) throws IOException, SQLException {
    Snapshot snapshot =
        !version.equals("latest")
            ? lake.asOf(version)
            : asOf != null ? lake.asOf(asOf) : lake.latest();
    StringWriter json = new StringWriter();
    PageData data = new PageData(session(snapshot), json);
    switch (what) {
      case "lake" -> data.lake(null);
      case "archive" -> data.archive(session(lake.latest()));
      default -> data.place(Spot.parse(what).orElseThrow());
    }
    data.end();
    return json.toString();
  }

  private Session session(Snapshot snapshot) throws IOException, SQLException {
    Session session = sessions.get(snapshot.version());
    if (session == null) {
      if (sessions.size() == OPEN_VERSIONS) {
        requireNonNull(sessions.remove(sessions.keySet().iterator().next())).close();
      }
      session = new Session(snapshot, settings);
      sessions.put(snapshot.version(), session);
    }
    return session;
  }

  private static void send(HttpExchange exchange, int status, String type, String body)
      throws IOException {
    byte[] bytes = body.getBytes(UTF_8);
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Content-Security-Policy", "frame-ancestors 'none'");
    headers.set("Cache-Control", "no-store");
    boolean bodiless = exchange.getRequestMethod().equals("HEAD");
    exchange.sendResponseHeaders(status, bodiless ? -1 : bytes.length);
    if (!bodiless) {
      exchange.getResponseBody().write(bytes);
    }
  }

  @Override
  public synchronized void close() throws IOException, SQLException {
    http.stop(0);
    for (Session session : sessions.values()) {
      session.close();
    }
  }
}
