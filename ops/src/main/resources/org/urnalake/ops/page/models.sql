SELECT ${key}, to_json(list(counts ORDER BY model))
FROM (
  SELECT ${level_of_group} AS level, election_date, uf, municipality, zone, section, model,
    {'model': model, 'votes': sum(votes), 'biometric': sum(biometric), 'manual': sum(manual),
     'no_biometrics': sum(no_biometrics)} AS counts
  FROM identification_by_model
  WHERE ${place}
  GROUP BY election_date, model, ${groups})
GROUP BY 1
