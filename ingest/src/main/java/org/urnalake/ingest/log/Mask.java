package org.urnalake.ingest.log;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A text with its personal data cut out, and the cuts in order. */
public record Mask(String text, List<String> cuts) {
  /** Stands for each cut. It is outside Latin-1, so no log can hold it. */
  public static final String PLACEHOLDER = "‹withheld›";

  /**
   * A voter number wherever it stands; one that is damaged or cut short where such numbers stand;
   * and what a failed screen was showing, which can be a voter's name.
   */
  private static final Pattern PERSONAL =
      Pattern.compile(
          // The first letters of the three cases rule out most positions in one step.
          "(?=[\\dMmuC])(?:"
              + "(?<!\\d)(\\d{12})(?!\\d)"
              + "|(?:[Mm]esário |usuário: )((?=\\S{0,4}\\d\\d)[^\\s(]{5,})"
              + "|CScreen[^\\[\\t]{0,200}\\[([^\\t]*(?=])|[^\\t]+))");

  static Mask of(String text) {
    if (!mayBePersonal(text)) {
      return new Mask(text, List.of());
    }
    StringBuilder masked = new StringBuilder();
    List<String> cuts = new ArrayList<>();
    int end = 0;
    for (Matcher found = PERSONAL.matcher(text); found.find(); ) {
      int group = found.start(1) >= 0 ? 1 : found.start(2) >= 0 ? 2 : 3;
      masked.append(text, end, found.start(group)).append(PLACEHOLDER);
      cuts.add(found.group(group));
      end = found.end(group);
    }
    return new Mask(masked.append(text, end, text.length()).toString(), List.copyOf(cuts));
  }

  private static boolean mayBePersonal(String text) {
    int digits = 0;
    for (int i = 0; i < text.length() && digits < 12; i++) {
      digits = Character.isDigit(text.charAt(i)) ? digits + 1 : 0;
    }
    return digits == 12 || text.contains("ário") || text.contains("CScreen");
  }

  /** The text as it was. */
  public String original() {
    if (cuts.isEmpty()) {
      return text;
    }
    StringBuilder original = new StringBuilder();
    int end = 0;
    for (String cut : cuts) {
      int start = text.indexOf(PLACEHOLDER, end);
      original.append(text, end, start).append(cut);
      end = start + PLACEHOLDER.length();
    }
    return original.append(text, end, text.length()).toString();
  }
}
