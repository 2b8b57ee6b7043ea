-- Sections with a restart, more than one machine, or a suspended or interrupted voter.
SELECT election_date, round, uf, municipality, municipality_name, zone, section, model,
  restarts, machines, suspended, interrupted
FROM sections
WHERE restarts > 0 OR machines > 1 OR suspended > 0 OR interrupted > 0
