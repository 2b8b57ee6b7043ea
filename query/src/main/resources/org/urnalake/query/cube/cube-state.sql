-- The cube's rows for whole states. Sections come from the votes, and the levels above from the
-- sections and from counts of each distinct value, which merge exactly.
WITH
  cast_votes AS NOT MATERIALIZED (SELECT *, ${slot} AS slot FROM ${rows}),
  busiest AS (
    SELECT election_date, uf, municipality, zone, section, max(votes) AS max_votes_5min
    FROM (
      SELECT election_date, uf, municipality, zone, section, slot, count(*) AS votes
      FROM cast_votes WHERE slot IS NOT NULL GROUP BY ALL)
    GROUP BY ALL),
  totals AS (
    SELECT
      election_date, uf, municipality, zone, section, max(round) AS round,
      count(*) AS votes, 1::BIGINT AS sections,
      sum(booth_seconds)::BIGINT AS booth_sum, count(booth_seconds) AS booth_count,
      sum(identification_seconds)::BIGINT AS identification_sum,
      count(identification_seconds) AS identification_count,
      sum(total_seconds)::BIGINT AS total_sum, count(total_seconds) AS total_count,
      quantile_disc(booth_seconds, [0.5, 0.9]) AS booth_quantiles,
      quantile_disc(identification_seconds, [0.5, 0.9]) AS identification_quantiles,
      quantile_disc(total_seconds, [0.5, 0.9]) AS total_quantiles,
      list_transform(
        [count_if(booth_seconds < 30), count_if(booth_seconds // 30 = 1),
         count_if(booth_seconds // 30 = 2), count_if(booth_seconds // 30 = 3),
         count_if(booth_seconds // 30 = 4), count_if(booth_seconds // 30 = 5),
         count_if(booth_seconds // 30 = 6), count_if(booth_seconds BETWEEN 210 AND 299),
         count_if(booth_seconds >= 300)],
        lambda n: coalesce(n, 0)::BIGINT) AS booth_histogram,
      count_if(identification = 'biometric')::BIGINT AS biometric,
      count_if(identification = 'manual')::BIGINT AS manual,
      count_if(identification = 'no_biometrics')::BIGINT AS no_biometrics,
      coalesce(count_if(late), 0)::BIGINT AS late_votes,
      max(len(offices))::INTEGER AS max_offices,
      coalesce(sum(list_sum(list_transform(offices, lambda office: 1 + CASE
        WHEN office LIKE 'Senador%' THEN 3
        WHEN office LIKE 'Deputado Federal%' THEN 4
        WHEN office LIKE 'Deputado%' OR office LIKE 'Vereador%' THEN 5
        ELSE 2 END))), 0)::BIGINT AS keys_estimate
    FROM cast_votes
    GROUP BY ALL),
  leaves AS MATERIALIZED (
    SELECT 'section' AS level, totals.*, max_votes_5min
    FROM totals LEFT JOIN busiest
      ON (totals.election_date, totals.uf, totals.municipality, totals.zone, totals.section)
        IS NOT DISTINCT FROM
        (busiest.election_date, busiest.uf, busiest.municipality, busiest.zone, busiest.section)),
  counts AS MATERIALIZED (
    SELECT
      election_date, uf, municipality, zone,
      CASE grouping(booth_seconds, identification_seconds, total_seconds)
        WHEN 3 THEN 'booth' WHEN 5 THEN 'identification' WHEN 6 THEN 'total' ELSE 'slot'
      END AS measure,
      coalesce(booth_seconds, identification_seconds, total_seconds, slot) AS value,
      count(*) AS votes
    FROM cast_votes
    GROUP BY election_date, uf, municipality, zone,
      GROUPING SETS (booth_seconds, identification_seconds, total_seconds, slot)),
  levels (level, depth, by_municipality, by_zone) AS (
    VALUES ('uf', 2, false, false), ('municipality', 2, true, false),
           ('zone', 2, false, true), ('municipality_zone', 2, true, true)),
  ${rollup}
FROM leaves
UNION ALL BY NAME
FROM rolled
