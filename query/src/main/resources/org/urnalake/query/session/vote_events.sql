-- The lines of voters' cycles, from the wait for a number to the computed vote.
FROM events
WHERE app = 'VOTA' AND kind IN (
  'awaiting_voter', 'voter_number_typed', 'voter_number_invalid', 'voter_already_voted',
  'absence_justified', 'finger_requested', 'finger_captured', 'finger_mismatched',
  'finger_timed_out', 'finger_scored', 'finger_matched', 'no_biometrics',
  'manual_release_requested', 'enabling_cancelled', 'voter_enabled', 'choice_confirmed',
  'wrong_key', 'choice_corrected', 'voter_idle', 'voter_resumed', 'suspended_without_vote',
  'suspended_after_partial_vote', 'vote_computed')
