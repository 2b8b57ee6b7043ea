-- local_time: The date and time on the machine's clock.
SELECT *, local_date + to_seconds(second_of_day) AS local_time FROM ${table}
