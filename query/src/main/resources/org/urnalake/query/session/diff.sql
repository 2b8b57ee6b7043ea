-- The sections whose votes or status differ between two versions.
SELECT
  election_date, coalesce(b.round, a.round) AS round, coalesce(b.uf, a.uf) AS uf, municipality,
  coalesce(b.municipality_name, a.municipality_name) AS municipality_name, zone, section,
  CASE WHEN a.status IS NULL THEN 'added' WHEN b.status IS NULL THEN 'removed' ELSE 'changed' END
    AS change,
  a.votes AS votes_before, b.votes AS votes_after,
  a.status AS status_before, b.status AS status_after
FROM ${before}.sections AS a
FULL JOIN ${after}.sections AS b USING (election_date, municipality, zone, section)
WHERE a.votes IS DISTINCT FROM b.votes OR a.status IS DISTINCT FROM b.status
ORDER BY election_date, uf, municipality, zone, section
