SELECT concat_ws('/', municipality, zone, section), json_group_object(log_id & 16777215, file)
FROM log_files
WHERE ${logs_of_place}
GROUP BY 1
