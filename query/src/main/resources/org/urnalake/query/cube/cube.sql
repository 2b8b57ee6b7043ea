-- Votes rolled up by election, state, municipality, zone and section, and by whole zones.
-- level: all, country, uf, municipality, municipality_zone, zone or section.
-- votes: Votes computed.
-- sections: Sections with a vote, counted once in each election.
-- booth_sum: Seconds from enabling to computing, summed; _mean, _p50 and _p90 are exact.
-- identification_sum: Seconds from number typed to enabling, summed.
-- total_sum: Seconds from number typed to computing, summed.
-- booth_histogram: Votes with booth times from 0, 30, 60, 90, 120, 150, 180, 210 and 300 seconds.
-- max_votes_5min: Votes in the group's busiest fixed five minutes of Brasília time.
-- biometric: Voters whose finger matched.
-- manual: Voters asked for a finger that did not match.
-- no_biometrics: Voters not asked for a finger.
-- biometric_success_rate: The share that matched, of those asked for a finger.
-- late_votes: Votes computed at or after closing time.
-- max_offices: The most offices that one voter confirmed.
-- keys_estimate: Each confirmed office's digits, plus one to confirm it.
SELECT
  level, election_date, round, uf, municipality, municipality_name, zone, section, votes, sections,
  booth_sum, booth_sum / nullif(booth_count, 0) AS booth_mean,
  booth_quantiles[1] AS booth_p50, booth_quantiles[2] AS booth_p90,
  identification_sum, identification_sum / nullif(identification_count, 0) AS identification_mean,
  identification_quantiles[1] AS identification_p50,
  identification_quantiles[2] AS identification_p90,
  total_sum, total_sum / nullif(total_count, 0) AS total_mean,
  total_quantiles[1] AS total_p50, total_quantiles[2] AS total_p90,
  booth_histogram, max_votes_5min,
  biometric, manual, no_biometrics,
  biometric / nullif(biometric + manual, 0) AS biometric_success_rate,
  late_votes, max_offices, keys_estimate
FROM ${kept}
LEFT JOIN (SELECT municipality, municipality_name FROM municipalities) USING (municipality)
