-- The lines of each section, each with the incident that it is, if any. Where all would be too
-- many, only those around an incident.
WITH marked AS (
  SELECT *, CASE
      WHEN clue IN ('unlogged_ballot', 'interrupted_voter') THEN clue
      WHEN kind IN ('suspended_without_vote', 'suspended_after_partial_vote') THEN kind
      WHEN kind = 'voting_opened' AND count_if(kind = 'voting_opened') OVER so_far > 1 THEN 'reopened'
      WHEN level = 'ERRO' AND app = 'VOTA' THEN 'error'
    END AS incident
  FROM (FROM events WHERE ${place} AND (${all_lines} OR (election_date, municipality, zone, section) IN (
    SELECT (election_date, municipality, zone, section) FROM incidents WHERE ${place}))) AS events
  LEFT JOIN (
    SELECT election_date, municipality, zone, section, log_id, line, clue FROM sections WHERE ${place}
  ) USING (election_date, municipality, zone, section, log_id, line)
  WINDOW so_far AS (PARTITION BY election_date, municipality, zone, section ORDER BY local_time, line))
SELECT ${section_key}, to_json(list(
  json_array(log_id & 16777215, line, local_time, level, app, message, incident) ORDER BY log_id, line))
FROM (
  FROM marked
  QUALIFY ${all_lines} OR count(incident) OVER (
    PARTITION BY election_date, municipality, zone, section, log_id ORDER BY line
    RANGE BETWEEN 8 PRECEDING AND 8 FOLLOWING) > 0)
GROUP BY 1
