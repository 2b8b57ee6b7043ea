SELECT municipality, min(municipality_name) AS municipality_name, min(uf) AS uf
FROM ${rows}
GROUP BY ALL
