package org.urnalake.ops.shell;

import java.util.List;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.DefaultParser;
import org.urnalake.query.engine.Token;

/** Asks for more lines until a statement has its semicolon, and cuts words as SQL does. */
final class StatementParser extends DefaultParser {
  StatementParser() {
    setEscapeChars(null);
    setQuoteChars(new char[0]);
  }

  @Override
  public ParsedLine parse(String line, int cursor, ParseContext context) {
    List<Token> tokens = Token.scan(line);
    if (context == ParseContext.ACCEPT_LINE
        && !tokens.isEmpty()
        && !tokens.get(0).is(".")
        && !tokens.get(tokens.size() - 1).is(";")) {
      throw new EOFError(-1, -1, "the statement goes on");
    }
    return super.parse(line, cursor, context);
  }

  @Override
  public boolean isDelimiterChar(CharSequence text, int position) {
    char c = text.charAt(position);
    return c == '.'
        ? position > 0
        : !Character.isLetterOrDigit(c) && c != '_' && !(c == '-' && text.charAt(0) == '.');
  }
}
