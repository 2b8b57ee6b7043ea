-- Rolls `leaves` and `counts` up to each of `levels`, whose depth is 1 for an election and 2 for a
-- state. A percentile is the least value that enough votes do not exceed, as in quantile_disc.
  merged_counts AS (
    SELECT
      {'level': level, 'election_date': if(depth > 0, election_date, NULL),
       'uf': if(depth > 1, uf, NULL), 'municipality': if(by_municipality, municipality, NULL),
       'zone': if(by_zone, zone, NULL)} AS place,
      measure, value, sum(votes)::BIGINT AS votes
    FROM counts, levels
    WHERE value IS NOT NULL
    GROUP BY ALL),
  ranked AS (
    SELECT *,
      sum(votes) OVER (PARTITION BY place, measure ORDER BY value ROWS UNBOUNDED PRECEDING) AS below,
      sum(votes) OVER (PARTITION BY place, measure) AS among
    FROM merged_counts),
  by_measure AS (
    SELECT place, measure, max(votes) AS most,
      [min(value) FILTER (2 * below >= among), min(value) FILTER (10 * below >= 9 * among)] AS quantiles,
      list({'measure': measure, 'value': value, 'votes': votes}) FILTER (place.level = 'uf') AS counted
    FROM ranked
    GROUP BY ALL),
  spreads AS (
    SELECT place,
      any_value(quantiles) FILTER (measure = 'booth') AS booth_quantiles,
      any_value(quantiles) FILTER (measure = 'identification') AS identification_quantiles,
      any_value(quantiles) FILTER (measure = 'total') AS total_quantiles,
      any_value(most) FILTER (measure = 'slot') AS max_votes_5min,
      flatten(list(counted)) AS value_counts
    FROM by_measure
    GROUP BY ALL),
  sums AS (
    SELECT
      {'level': levels.level, 'election_date': if(depth > 0, election_date, NULL),
       'uf': if(depth > 1, uf, NULL), 'municipality': if(by_municipality, municipality, NULL),
       'zone': if(by_zone, zone, NULL)} AS place,
      max(if(depth > 0, round, NULL)) AS round,
      sum(COLUMNS('^votes$|^sections$|_sum$|_count$|biometric|manual|late_votes|keys_estimate'))::BIGINT,
      max(max_offices) AS max_offices,
      [sum(booth_histogram[1]), sum(booth_histogram[2]), sum(booth_histogram[3]),
       sum(booth_histogram[4]), sum(booth_histogram[5]), sum(booth_histogram[6]),
       sum(booth_histogram[7]), sum(booth_histogram[8]), sum(booth_histogram[9])
      ]::BIGINT[] AS booth_histogram
    FROM leaves, levels
    GROUP BY ALL),
  rolled AS (
    SELECT unnest(place), * EXCLUDE (place) FROM sums LEFT JOIN spreads USING (place))
