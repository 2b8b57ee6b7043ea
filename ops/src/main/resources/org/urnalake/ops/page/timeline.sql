-- Minutes from election day's midnight, and votes. A clock that was days off is left out.
SELECT ${key},
  to_json(list([date_diff('minute', election_date::TIMESTAMP, slot), votes] ORDER BY slot))
FROM timeline
WHERE level = ${level} AND ${place} AND slot >= election_date AND slot < election_date + INTERVAL 30 HOUR
GROUP BY 1
