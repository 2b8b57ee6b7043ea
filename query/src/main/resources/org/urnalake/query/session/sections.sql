-- opened_at: The first opening, on the machine's clock.
-- closed_at: The last closing.
SELECT *,
  opened_date + to_seconds(opened_second) AS opened_at,
  closed_date + to_seconds(closed_second) AS closed_at
FROM ${table}
