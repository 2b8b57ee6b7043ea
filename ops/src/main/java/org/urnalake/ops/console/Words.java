package org.urnalake.ops.console;

import java.time.Duration;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Locale;
import org.urnalake.lakehouse.lake.JournalEntry;

/** Numbers and text as people read them. */
public final class Words {
  private Words() {}

  /** Such as "1 vote" or "10,732 votes". */
  public static String count(long number, String singular) {
    String plural =
        singular.endsWith("y")
            ? singular.substring(0, singular.length() - 1) + "ies"
            : singular + "s";
    return String.format(Locale.ROOT, "%,d %s", number, number == 1 ? singular : plural);
  }

  public static String duration(Duration time) {
    long seconds = time.toSeconds();
    return seconds < 60
        ? String.format(Locale.ROOT, "%.1f s", time.toMillis() / 1000.0)
        : seconds < 3600
            ? time.toMinutes() + " min " + time.toSecondsPart() + " s"
            : time.toHours() + " h " + time.toMinutesPart() + " min";
  }

  /** Such as "1-4, 7". */
  public static String versions(BitSet versions) {
    return JournalEntry.ranges(versions).replaceAll("\\b(\\d+)-\\1\\b", "$1").replace(",", ", ");
  }

  /** Text that cannot steer a terminal. */
  static String printable(String text) {
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (Character.isISOControl(c)) {
        shown.append(
            c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\x" + HexFormat.of().toHexDigits((byte) c));
      } else {
        shown.append(c);
      }
    }
    return shown.toString();
  }
}
