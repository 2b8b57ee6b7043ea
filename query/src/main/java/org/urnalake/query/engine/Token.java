package org.urnalake.query.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A piece of SQL text, comments aside.
 *
 * @param text unquoted; a name is in lower case, as DuckDB ignores case even in quotes
 */
public record Token(Type type, String text, int start, int end) {
  private static final Pattern NEXT =
      Pattern.compile(
          String.join(
              "|",
              "(?<skip>\\s+|--.*|/\\*(?s:.*?)\\*/)",
              "(?<string>[eE]'(?:[^'\\\\]++|''|\\\\(?s:.))*+'|'(?:[^']++|'')*+')",
              "(?<tag>\\$\\p{L}*\\$)(?<dollar>(?s:.*?))\\k<tag>",
              "(?<quoted>\"(?:[^\"]++|\"\")*+\")",
              "(?<word>[\\p{L}\\d_]+)",
              "(?<open>(?:['\"]|/\\*|\\$\\p{L}*\\$)(?s:.*))",
              "(?s:.)"));

  /** What a token is. */
  public enum Type {
    WORD,
    QUOTED,
    STRING,
    SYMBOL,
    /** A string, name or comment that the text ends in the middle of. */
    UNCLOSED
  }

  public static List<Token> scan(String sql) {
    List<Token> tokens = new ArrayList<>();
    for (Matcher next = NEXT.matcher(sql); next.find(); ) {
      String text = next.group();
      Type type = Type.SYMBOL;
      if (next.group("skip") != null) {
        continue;
      } else if (next.group("string") != null) {
        type = Type.STRING;
        text = text.substring(text.indexOf('\'') + 1, text.length() - 1).replace("''", "'");
      } else if (next.group("dollar") != null) {
        type = Type.STRING;
        text = next.group("dollar");
      } else if (next.group("quoted") != null) {
        type = Type.QUOTED;
        text = text.substring(1, text.length() - 1).replace("\"\"", "\"").toLowerCase(Locale.ROOT);
      } else if (next.group("word") != null) {
        type = Type.WORD;
        text = text.toLowerCase(Locale.ROOT);
      } else if (next.group("open") != null) {
        type = Type.UNCLOSED;
      }
      tokens.add(new Token(type, text, next.start(), next.end()));
    }
    return tokens;
  }

  /** A script's statements, without their semicolons. */
  public static List<String> statements(String script) {
    List<String> statements = new ArrayList<>();
    int start = -1;
    int end = -1;
    for (Token token : scan(script + "\n;")) {
      if (!token.is(";")) {
        start = start < 0 ? token.start : start;
        end = Math.min(token.end, script.length());
      } else if (start >= 0) {
        statements.add(script.substring(start, end));
        start = -1;
      }
    }
    if (start >= 0) {
      statements.add(script.substring(start, end));
    }
    return statements;
  }

  /** Whether this is one of these keywords or symbols. */
  public boolean is(String... spellings) {
    return (type == Type.WORD || type == Type.SYMBOL) && List.of(spellings).contains(text);
  }

  public boolean isName() {
    return type == Type.WORD || type == Type.QUOTED;
  }
}
