SELECT coalesce(sum(text), 0)::BIGINT, coalesce(sum(package), 0)::BIGINT
FROM (
  SELECT sum(size) AS text, any_value(package_size) AS package
  FROM logs WHERE status = 'loaded' GROUP BY package_sha256)
