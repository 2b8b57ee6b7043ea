-- The sections that do not match, real differences first.
FROM reconciliation
WHERE status <> 'match' AND ${chosen}
ORDER BY difference IS NULL, election_date, uf, municipality, zone, section
