package org.urnalake.ingest.election;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a name such as {@code o00406-7005002210001.logjez} says, whatever has been added to it. */
public record TseName(boolean official, int pollCode, @Nullable String uf, Place place, Role role) {
  private static final Pattern NAME =
      Pattern.compile("(?<![a-z])([ost])(\\d{5})(-|[a-z]{2})(\\d{5})(\\d{4})(\\d{4})(?!\\d)(.*)");

  /** What the end of the name says the file is. */
  public enum Role {
    LOG("[.-](logjez|log\\.jez)|_new\\.csv"),
    PAPER_LOG("[.-]logsa"),
    TALLY("[.-](img)?bu(sa)?\\b"),
    NOT_OURS("[.-](rdv|vsc|logvpp)"),
    UNKNOWN("");

    private final Pattern ending;

    Role(String ending) {
      this.ending = Pattern.compile(ending);
    }
  }

  public static @Nullable TseName parse(String fileName) {
    Matcher name = NAME.matcher(fileName.toLowerCase(Locale.ROOT));
    if (!name.find()) {
      return null;
    }
    return new TseName(
        name.group(1).equals("o"),
        Integer.parseInt(name.group(2)),
        States.named(name.group(3)),
        new Place(
            Integer.parseInt(name.group(4)),
            Integer.parseInt(name.group(5)),
            Integer.parseInt(name.group(6))),
        Stream.of(Role.values())
            .filter(role -> role.ending.matcher(name.group(7)).find())
            .findFirst()
            .orElseThrow());
  }

  /** The name of the zip in which the TSE publishes a state's round. */
  public static String stateZip(int year, int round, String uf) {
    return "bu_imgbu_logjez_rdv_vscmr_" + year + "_" + round + "t_" + uf + ".zip";
  }
}
