-- How voters were identified, by state, machine model and hour.
-- hour: The hour on the machine's clock.
-- votes: Votes computed.
-- identification_mean: Mean seconds from number typed to enabling.
SELECT election_date, round, uf, model, second_of_day // 3600 AS hour, identification,
  count(*) AS votes, avg(identification_seconds) AS identification_mean
FROM votes
GROUP BY ALL
