SELECT ${section_key},
  json_object('status', status, 'votes', votes, 'turnout', turnout, 'reason', reason, 'clue', clue)
FROM sections
WHERE status <> 'match' AND ${place}
ORDER BY status NOT IN ('short', 'over'), status = 'no_tally', election_date, uf, municipality, zone, section
LIMIT ${most_differences}
