-- One row for each office that each voter confirmed.
-- position: Its place in the ballot, from 1.
-- office: The office, as the log names it.
-- seconds: From the enabling, or the office before, to its confirmation.
SELECT election_date, round, uf, municipality, zone, section, model, log_id, line,
  generate_subscripts(offices, 1) AS position, unnest(offices) AS office,
  unnest(office_seconds) AS seconds
FROM votes
