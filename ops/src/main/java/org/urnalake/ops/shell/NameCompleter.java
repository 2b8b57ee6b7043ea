package org.urnalake.ops.shell;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.reader.Candidate;
import org.jline.reader.Completer;
import org.jline.reader.LineReader;
import org.jline.reader.ParsedLine;
import org.urnalake.lakehouse.table.LakeException;
import org.urnalake.ops.console.Failures;
import org.urnalake.query.engine.Token;
import org.urnalake.query.session.Session;

/** Completes the shell's commands, the views, and the columns of the views in the statement. */
record NameCompleter(Supplier<Session> session) implements Completer {
  private static final List<String> COMMANDS =
      List.of(".tables", ".schema", ".as-of", ".format", ".help", ".quit");

  @Override
  public void complete(LineReader reader, ParsedLine line, List<Candidate> candidates) {
    try {
      Collection<String> names = line.word().startsWith(".") ? COMMANDS : names(line.line());
      names.forEach(name -> candidates.add(new Candidate(name)));
    } catch (IOException | SQLException | LakeException e) {
      reader.printAbove(Failures.describe(e));
    }
  }

  private Set<String> names(String statement) throws IOException, SQLException {
    Schema schema = new Schema(session.get());
    Set<String> views = schema.views().keySet();
    List<String> named =
        Token.scan(statement).stream().map(Token::text).filter(views::contains).toList();
    Set<String> names = new TreeSet<>(views);
    names.add("raw_logs");
    for (String view :
        named.isEmpty()
            ? Stream.of("events", "votes", "sections").filter(views::contains).toList()
            : named) {
      schema.describe(view).forEach(column -> names.add(column.name()));
    }
    return names;
  }
}
