-- The cube's rows for each election and for all, from the states' rows and their counts of values.
WITH
  leaves AS MATERIALIZED (FROM ${rows} WHERE level = 'uf'),
  counts AS (
    SELECT election_date, uf, municipality, zone, unnest(value_counts, recursive := true)
    FROM leaves),
  levels (level, depth, by_municipality, by_zone) AS (
    VALUES ('all', 0, false, false), ('country', 1, false, false)),
  ${rollup}
FROM (FROM leaves LIMIT 0)
UNION ALL BY NAME
FROM rolled
