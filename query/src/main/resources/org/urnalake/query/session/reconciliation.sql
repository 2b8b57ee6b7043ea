-- Log votes against the tally for each section, with the likely reason for a difference.
-- difference: Votes in the logs, less the tally's turnout.
-- file: The log to look at.
SELECT
  election_date, round, uf, municipality, municipality_name, zone, section,
  status, votes, turnout, votes - turnout AS difference, reason, file, log_id, line
FROM sections
LEFT JOIN log_files USING (municipality, zone, section, log_id)
