-- Sections with votes at or after closing time. Voters in the queue by then may still vote.
-- late_votes: Votes computed at or after 17:00 in Brasília, or 17:00 local abroad.
-- last_vote_at: The last of them, on the machine's clock.
SELECT election_date, round, uf, municipality, zone, section,
  count(*) AS late_votes, max(computed_at) AS last_vote_at
FROM votes
WHERE late
GROUP BY ALL
