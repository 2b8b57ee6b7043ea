-- The file behind each log_id of a section. Join it on municipality, zone, section and log_id.
-- file: The package, and the log's path in it.
SELECT municipality, zone, section, log_id,
  arg_min(source, ordinal) AS source, arg_min(package_name || '/' || path, ordinal) AS file
FROM logs
WHERE status = 'loaded'
GROUP BY ALL
