SELECT ${key}, json_group_object(status, sections)
FROM (
  SELECT ${level_of_group} AS level, election_date, uf, municipality, zone, section, status, count(*) AS sections
  FROM sections
  WHERE ${place}
  GROUP BY election_date, status, ${groups})
GROUP BY 1
