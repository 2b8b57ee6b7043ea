package org.urnalake.ops.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.urnalake.lakehouse.storage.Sha256;
import org.urnalake.query.session.Session;

/** The page as one HTML document, with its styles and scripts inside and nothing to fetch. */
public final class Page {
  private static final String D3 = "/META-INF/resources/webjars/d3/7.9.0/dist/d3.min.js";
  private static final List<String> SCRIPTS =
      List.of(
          "words.js", "elements.js", "charts.js", "place.js", "section.js", "archive.js", "app.js");

  private Page() {}

  /** Writes the page with its figures: the country's, or one state's. */
  public static void writeReport(Session session, @Nullable String uf, Path file)
      throws IOException, SQLException {
    try (Writer out = Files.newBufferedWriter(file)) {
      List<String> halves = halves();
      out.write(halves.get(0));
      PageData data = new PageData(session, out);
      data.report(uf);
      data.end();
      out.write(halves.get(1));
    }
  }

  /** The page that asks its server for figures. */
  static String served() throws IOException {
    return String.join("null", halves());
  }

  /** The document before and after its data. Its policy lets only its own script run. */
  private static List<String> halves() throws IOException {
    StringBuilder script = new StringBuilder(resource(D3)).append("\n(() => {\n'use strict';\n");
    for (String name : SCRIPTS) {
      script.append(resource(name));
    }
    String code = script.append("})();\n").toString().replace("\r\n", "\n");
    String hash = Base64.getEncoder().encodeToString(Sha256.start().digest(code.getBytes(UTF_8)));
    String[] halves =
        resource("page.html")
            .replace("${hash}", hash)
            .replace("${style}", resource("page.css"))
            .split("\\$\\{data}", 2);
    return List.of(halves[0], halves[1].replace("${script}", code));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
