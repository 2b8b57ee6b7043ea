-- identified_at: When the voter's number was last typed, on the machine's clock.
-- enabled_at: When the voter was enabled.
-- computed_at: When the vote was computed.
SELECT *,
  local_date + to_seconds(second_of_day - total_seconds) AS identified_at,
  local_date + to_seconds(second_of_day - booth_seconds) AS enabled_at,
  local_date + to_seconds(second_of_day) AS computed_at
FROM ${table}
