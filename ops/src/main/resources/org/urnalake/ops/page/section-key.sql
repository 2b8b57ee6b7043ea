concat_ws('/', election_date, coalesce(uf, '--'), municipality, zone, section)
