package org.urnalake.lakehouse.lake;

import static java.util.Objects.requireNonNullElse;

import java.time.Clock;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Times as people write them. Without an offset they are in the clock's zone. */
final class Moments {
  private static final Pattern AGO =
      Pattern.compile("(\\d{1,5}) ?(SECOND|MINUTE|HOUR|DAY|WEEK|MONTH|YEAR)S? AGO");

  private static final DateTimeFormatter WRITTEN =
      new DateTimeFormatterBuilder()
          .appendPattern("[uuuu-M-d][uuuu/M/d][d/M/uuuu][d-M-uuuu][d.M.uuuu]")
          .optionalStart()
          .appendPattern(" H:mm[:ss")
          .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
          .appendPattern("][ ][XXX][X]")
          .toFormatter(Locale.ROOT)
          .withResolverStyle(ResolverStyle.STRICT);

  private Moments() {}

  /** A day alone means the end of that day. */
  static Optional<Instant> parse(String written, Clock clock) {
    String text =
        written.toUpperCase(Locale.ROOT).replaceFirst("(?<=\\d)T(?=\\d)", " ").replace("UTC", "Z");
    ZonedDateTime now = ZonedDateTime.now(clock);
    Matcher ago = AGO.matcher(text);
    if (ago.matches()) {
      return Optional.of(
          now.minus(Long.parseLong(ago.group(1)), ChronoUnit.valueOf(ago.group(2) + "S"))
              .toInstant());
    }
    try {
      TemporalAccessor parsed =
          switch (text) {
            case "NOW" -> now;
            case "TODAY" -> now.toLocalDate();
            case "YESTERDAY" -> now.toLocalDate().minusDays(1);
            default -> WRITTEN.parse(text);
          };
      return Optional.of(
          ZonedDateTime.of(
                  LocalDate.from(parsed),
                  requireNonNullElse(parsed.query(TemporalQueries.localTime()), LocalTime.MAX),
                  requireNonNullElse(parsed.query(TemporalQueries.offset()), clock.getZone()))
              .toInstant());
    } catch (DateTimeException e) {
      return Optional.empty();
    }
  }
}
