package org.urnalake.ingest.log;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Who wrote a line: its level, machine number and application.
 *
 * @param voting whether the application is {@code VOTA}, give or take one damaged letter
 */
public record Origin(String level, String device, String app, boolean voting) {
  private static final String VOTING_APP = ".OTA|V.TA|VO.A|VOT.";
  private static final Pattern VOTING = Pattern.compile(VOTING_APP, Pattern.DOTALL);
  private static final Pattern VOTING_IN_LINE =
      Pattern.compile("VOTA|\t(?:" + VOTING_APP + ")\t", Pattern.DOTALL);

  /** From three fields with tabs around them; null if they hold personal data. */
  static @Nullable Origin of(String fields) {
    String[] field = fields.substring(1).split("\t", -1);
    return Mask.of(fields).cuts().isEmpty()
        ? new Origin(field[0], field[1], field[2], VOTING.matcher(field[2]).matches())
        : null;
  }

  static boolean looksLikeVoting(String damagedLine) {
    return VOTING_IN_LINE.matcher(damagedLine).find();
  }
}
