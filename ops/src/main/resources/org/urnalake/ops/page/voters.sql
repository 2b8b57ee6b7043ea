-- Each voter's computed second, the two durations that end there, the method, the log and the line.
SELECT ${section_key}, json_object(
  'closing', (17 + any_value(brasilia_offset)) * 3600,
  'list', list(json_array(
    (local_date - election_date) * 86400 + second_of_day, total_seconds, booth_seconds,
    list_position(['biometric', 'manual', 'no_biometrics'], identification) - 1, log_id & 16777215, line)
    ORDER BY computed_at, line))
FROM votes
WHERE ${place}
GROUP BY 1
