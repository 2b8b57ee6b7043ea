package org.urnalake.ingest.count;

/** What in a section's logs would explain fewer votes than its tally has, likeliest first. */
public enum Clue {
  NEVER_OPENED("the published log ends before voting opened"),
  UNLOGGED_BALLOT(
      "a voter confirmed every choice and no computed line follows; the machine may have stopped"
          + " between storing the vote and logging it"),
  REPLACED_MACHINE(
      "a reserve machine took over, and the log of the machine that it replaced may not have been"
          + " published"),
  DAMAGED_LINES("some lines of the log are damaged"),
  OTHER_SECTION("part of the log belongs to another section"),
  INTERRUPTED_VOTER(
      "a voter was enabled, and the log has neither a vote nor a suspension for them"),
  NEVER_CLOSED("the log has no closing, so it may end before the last voters"),
  NOTHING("the log shows no cause; a replaced machine's log may not have been published");

  private final String explanation;

  Clue(String explanation) {
    this.explanation = explanation;
  }

  public String explanation() {
    return explanation;
  }
}
