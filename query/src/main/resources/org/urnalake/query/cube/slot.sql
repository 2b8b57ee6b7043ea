-- The number of a vote's fixed five minutes of Brasília time, which abroad is local time.
((local_date - DATE '1970-01-01') * 288 + second_of_day // 300 - coalesce(brasilia_offset, 0) * 12)
