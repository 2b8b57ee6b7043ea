-- Sums for each five minutes, at the levels from a municipality's zone up to a state.
SELECT
  CASE grouping(municipality, zone)
    WHEN 0 THEN 'municipality_zone' WHEN 1 THEN 'municipality' WHEN 2 THEN 'zone' ELSE 'uf'
  END AS level,
  election_date, round, uf, municipality, zone, slot, sum(COLUMNS('^votes$|_sum$|_count$'))::BIGINT
FROM (
  SELECT
    election_date, round, uf, municipality, zone, ${slot} AS slot, count(*) AS votes,
    sum(COLUMNS('^(booth|identification|total)_seconds$')) AS '\1_sum',
    count(COLUMNS('^(booth|identification|total)_seconds$')) AS '\1_count'
  FROM ${rows}
  WHERE local_date IS NOT NULL
  GROUP BY ALL)
GROUP BY election_date, round, uf, slot, CUBE (municipality, zone)
ORDER BY level, municipality, zone, slot
