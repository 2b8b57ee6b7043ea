concat_ws('/', election_date, if(level = 'country', NULL, coalesce(uf, '--')), municipality, zone, section)
