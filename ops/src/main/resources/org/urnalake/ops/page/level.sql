['section', 'municipality_zone', 'municipality', 'uf', 'country'][1 + bit_count(grouping(uf, municipality, zone, section))]
