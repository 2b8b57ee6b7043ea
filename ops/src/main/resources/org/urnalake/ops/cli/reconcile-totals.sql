-- A summary for each election, and whether any of its sections does not match.
SELECT
  format(
    E'{}, round {}: {:,} of {:,} sections match their tally; {:,} short, {:,} over, {:,} no_tally, '
    '{:,} no_log, {:,} paper_count.\nWhere there is both a log and a tally, the logs have {:,} votes '
    'and the tallies {:,}.',
    election_date, max(round), count(*) FILTER (status = 'match'), count(*),
    count(*) FILTER (status = 'short'), count(*) FILTER (status = 'over'),
    count(*) FILTER (status = 'no_tally'), count(*) FILTER (status = 'no_log'),
    count(*) FILTER (status = 'paper_count'),
    coalesce(sum(votes) FILTER (status IN ('match', 'short', 'over')), 0)::BIGINT,
    coalesce(sum(turnout) FILTER (status IN ('match', 'short', 'over')), 0)::BIGINT),
  bool_or(status <> 'match')
FROM sections
WHERE ${chosen}
GROUP BY election_date
ORDER BY election_date
