-- issued_at: When it was issued, on the machine's clock.
SELECT *, issued_date + to_seconds(issued_second) AS issued_at FROM ${table}
