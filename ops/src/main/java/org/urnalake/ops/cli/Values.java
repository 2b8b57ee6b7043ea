package org.urnalake.ops.cli;

import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.urnalake.ingest.election.States;
import org.urnalake.lakehouse.storage.Bytes;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads options' values as people type them. */
final class Values {
  private Values() {}

  static final class Size implements ITypeConverter<Long> {
    @Override
    public Long convert(String text) {
      return Bytes.parse(text)
          .orElseThrow(
              () ->
                  new TypeConversionException(
                      "'" + text + "' is no size. Write one such as 500MB or 2GB."));
    }
  }

  static final class Positive implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("0*[1-9]\\d{0,3}")) {
        throw new TypeConversionException("'" + text + "' is no number from 1 to 9999.");
      }
      return Integer.valueOf(text);
    }
  }

  static final class Round implements ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("[12][tTº]?")) {
        throw new TypeConversionException("'" + text + "' is no round. Write 1 or 2.");
      }
      return text.charAt(0) - '0';
    }
  }

  static final class State implements ITypeConverter<String> {
    @Override
    public String convert(String text) {
      String uf = States.named(text.strip());
      if (uf == null) {
        throw new TypeConversionException(
            "'"
                + text
                + "' is no state. The states are "
                + String.join(", ", States.ALL)
                + " (abroad).");
      }
      return uf;
    }
  }

  static final class Period implements ITypeConverter<Duration> {
    private static final Pattern PERIOD =
        Pattern.compile(
            "(?i)(\\d{1,6})"
                + " *(?:(s)(?:ec(?:ond)?s?)?|(m)(?:in(?:ute)?s?)?|(h)(?:ours?)?|(w)(?:eeks?)?|(y)(?:ears?)?|d(?:ays?)?)?");
    private static final List<Duration> UNITS =
        List.of(
            Duration.ofSeconds(1),
            Duration.ofMinutes(1),
            Duration.ofHours(1),
            Duration.ofDays(7),
            Duration.ofDays(366));

    @Override
    public Duration convert(String text) {
      Matcher period = PERIOD.matcher(text.strip());
      if (!period.matches()) {
        throw new TypeConversionException(
            "'"
                + text
                + "' is no period. Write one such as 30d, 12h or '2 weeks'; a bare number is"
                + " days.");
      }
      Duration unit =
          IntStream.range(0, UNITS.size())
              .filter(i -> period.group(i + 2) != null)
              .mapToObj(UNITS::get)
              .findFirst()
              .orElse(Duration.ofDays(1));
      return unit.multipliedBy(Long.parseLong(period.group(1)));
    }
  }
}
