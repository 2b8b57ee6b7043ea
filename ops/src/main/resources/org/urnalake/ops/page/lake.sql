SELECT 'elections', to_json(list({'date': election_date, 'round': round, 'simulated': simulated} ORDER BY election_date))
FROM (
  SELECT election_date, max(round) AS round, coalesce(bool_or(simulated), false) AS simulated
  FROM sections WHERE ${place} GROUP BY ALL)
UNION ALL
SELECT 'municipalities', json_group_object(municipality, [municipality_name, coalesce(uf, '--')])
FROM municipalities WHERE ${state}
