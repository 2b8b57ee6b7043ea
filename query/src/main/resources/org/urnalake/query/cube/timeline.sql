-- Votes and mean times for each five minutes, at the cube's levels.
-- level: all, country, uf, municipality, municipality_zone, zone or section.
-- slot: When the five minutes begin, in Brasília time; abroad, in local time.
-- votes: Votes computed in them.
-- running_votes: Votes computed up to their end.
-- booth_mean: Mean seconds from enabling to computing.
-- identification_mean: Mean seconds from number typed to enabling.
-- total_mean: Mean seconds from number typed to computing.
WITH slots AS (
  FROM ${kept}
  UNION ALL BY NAME
  SELECT 'country' AS level, election_date, round, slot, sum(COLUMNS('^votes$|_sum$|_count$'))::BIGINT
  FROM ${kept} WHERE level = 'uf' GROUP BY election_date, round, slot
  UNION ALL BY NAME
  SELECT 'all' AS level, slot, sum(COLUMNS('^votes$|_sum$|_count$'))::BIGINT
  FROM ${kept} WHERE level = 'uf' GROUP BY slot
  UNION ALL BY NAME
  -- Sections are too many to keep, and quick to read.
  SELECT
    'section' AS level, election_date, round, uf, municipality, zone, section, ${slot} AS slot,
    count(*) AS votes,
    sum(COLUMNS('^(booth|identification|total)_seconds$'))::BIGINT AS '\1_sum',
    count(COLUMNS('^(booth|identification|total)_seconds$')) AS '\1_count'
  FROM votes
  WHERE local_date IS NOT NULL
  GROUP BY ALL)
SELECT
  level, election_date, round, uf, municipality, zone, section,
  make_timestamp(slots.slot * 300_000_000::BIGINT) AS slot, votes,
  (sum(votes) OVER (
    PARTITION BY level, election_date, round, uf, municipality, zone, section ORDER BY slots.slot
  ))::BIGINT AS running_votes,
  booth_sum / nullif(booth_count, 0) AS booth_mean,
  identification_sum / nullif(identification_count, 0) AS identification_mean,
  total_sum / nullif(total_count, 0) AS total_mean
FROM slots
