SELECT ${section_key}, json_object(
  'status', status, 'votes', votes, 'turnout', turnout, 'reason', reason, 'clue', clue,
  'model', model, 'restarts', restarts, 'machines', machines, 'suspended', suspended,
  'interrupted', interrupted, 'opened_at', opened_at, 'closed_at', closed_at)
FROM sections
WHERE ${place}
