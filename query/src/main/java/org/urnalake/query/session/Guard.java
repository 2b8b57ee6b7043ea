package org.urnalake.query.session;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import org.urnalake.lakehouse.lake.Snapshot;
import org.urnalake.lakehouse.storage.Storage;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.query.engine.Token;

/** Refuses statements that would change the lake's tables, or hide them behind others. */
final class Guard {
  private final Snapshot snapshot;

  Guard(Snapshot snapshot) {
    this.snapshot = snapshot;
  }

  /** What a statement creates, drops or changes. */
  record Target(String verb, boolean view, boolean temporary, Token name) {
    static Optional<Target> of(List<Token> tokens) {
      if (tokens.isEmpty()
          || !tokens
              .get(0)
              .is("create", "drop", "alter", "insert", "update", "delete", "truncate", "merge")) {
        return Optional.empty();
      }
      int at = 1;
      while (at < tokens.size() - 1
          && (tokens
                  .get(at)
                  .is(
                      "or",
                      "replace",
                      "ignore",
                      "temp",
                      "temporary",
                      "table",
                      "view",
                      "if",
                      "not",
                      "exists",
                      "into",
                      "from",
                      ".")
              || (tokens.get(at).is("main", "memory") && tokens.get(at + 1).is(".")))) {
        at++;
      }
      List<Token> words = tokens.subList(0, Math.min(at, tokens.size()));
      boolean elsewhere =
          at >= tokens.size() || (at + 1 < tokens.size() && tokens.get(at + 1).is("."));
      return elsewhere
          ? Optional.empty()
          : Optional.of(
              new Target(
                  tokens.get(0).text(),
                  words.stream().anyMatch(word -> word.is("view")),
                  words.stream().anyMatch(word -> word.is("temp", "temporary")),
                  tokens.get(at)));
    }
  }

  void check(List<Token> tokens) throws IOException {
    Optional<String> target = Target.of(tokens).map(found -> found.name.text());
    if (target.isPresent() && (Views.isBuiltIn(target.get()) || snapshot.has(target.get()))) {
      throw new LakeException(
          target.get()
              + " belongs to the lake, and SQL cannot change or replace it. Use another name;"
              + " `urnalake ingest`, `import` and `restore` change the lake.");
    }
    boolean writesFiles = false;
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      writesFiles |=
          depth == 0
              && token.is("copy", "export", "attach", "set", "pragma", "call")
              && startsStatement(tokens, i);
      if (writesFiles
          && depth == 0
          && token.is("to")
          && i + 1 < tokens.size()
          && tokens.get(i + 1).is("(")) {
        throw new LakeException(
            "Name the file to write with a plain string, so that it can be checked against the"
                + " lake's folder.");
      }
      boolean namesFile =
          token.type() == Token.Type.STRING
              || token.type() == Token.Type.QUOTED
              || (i > 0 && tokens.get(i - 1).is("to"));
      if (writesFiles
          && namesFile
          && (depth == 0 || !tokens.get(0).is("copy"))
          && !(i > 0 && tokens.get(i - 1).is("from"))) {
        refuseInLake(snapshot.storage(), token.text());
      }
    }
  }

  private static boolean startsStatement(List<Token> tokens, int index) {
    return index == 0 || tokens.get(0).is("explain", "prepare");
  }

  /** Refuses a path in the lake's folder, or a folder that holds it, which an overwrite empties. */
  static void refuseInLake(Storage storage, String file) throws IOException {
    Path lake = Path.of(storage.locate("")).toRealPath();
    String expanded =
        file.replaceFirst("^file:(//)?", "")
            .replaceFirst("^~", Matcher.quoteReplacement(System.getProperty("user.home")));
    Path target = expanded.isEmpty() ? null : Path.of(new File(expanded).getCanonicalPath());
    if (target != null && (target.startsWith(lake) || lake.startsWith(target))) {
      throw new LakeException(
          "Writing to " + file + " could change the lake in " + lake + ". Write somewhere else.");
    }
  }
}
