package org.urnalake.lakehouse.storage;

import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sizes as people write them. A kB is 1000 bytes and a KiB 1024. */
public final class Bytes {
  private static final String PREFIXES = "kMGT";
  private static final Pattern SIZE =
      Pattern.compile("(?i)(\\d+(?:[.,]\\d+)?) *(?:([kmgt])(i)?)?b?");

  private Bytes() {}

  public static String format(long bytes) {
    int power = Math.min(PREFIXES.length(), (Long.toString(bytes).length() - 1) / 3);
    return power == 0
        ? bytes + " B"
        : String.format(
            Locale.ROOT, "%.1f %sB", bytes / Math.pow(1000, power), PREFIXES.charAt(power - 1));
  }

  public static OptionalLong parse(String text) {
    Matcher size = SIZE.matcher(text.strip());
    if (!size.matches()) {
      return OptionalLong.empty();
    }
    int power =
        size.group(2) == null
            ? 0
            : PREFIXES.toLowerCase(Locale.ROOT).indexOf(size.group(2).toLowerCase(Locale.ROOT)) + 1;
    return OptionalLong.of(
        (long)
            (Double.parseDouble(size.group(1).replace(',', '.'))
                * Math.pow(size.group(3) == null ? 1000 : 1024, power)));
  }
}
