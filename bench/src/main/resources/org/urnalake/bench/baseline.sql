SET preserve_insertion_order = false;

COPY (
  SELECT logged, level, device, app, message, mac, place[1:5]::INTEGER AS municipality,
    place[6:9]::INTEGER AS zone, place[10:13]::INTEGER AS section
  FROM (
    SELECT *, regexp_extract(filename, '(\d{13})[^/]*$', 1) AS place
    FROM read_csv('${work}/text/*.csv', auto_detect = false, header = false, delim = '\t', quote = '',
      escape = '', filename = true, timestampformat = '%d/%m/%Y %H:%M:%S',
      columns = {'logged': 'TIMESTAMP', 'level': 'VARCHAR', 'device': 'VARCHAR', 'app': 'VARCHAR',
                 'message': 'VARCHAR', 'mac': 'VARCHAR'}))
) TO '${work}/events' (FORMAT parquet, COMPRESSION zstd, COMPRESSION_LEVEL 1, PER_THREAD_OUTPUT);

-- Each computed line is a vote, and its booth time runs from the enabling just before it.
CREATE TABLE votes AS
SELECT logged::DATE AS election_date, municipality, zone, section,
  date_diff('second', lag(logged) OVER (PARTITION BY municipality, zone, section ORDER BY logged, computed DESC), logged) AS booth_seconds
FROM (
  SELECT *, message = 'O voto do eleitor foi computado' AS computed
  FROM '${work}/events/*.parquet'
  WHERE message IN ('Eleitor foi habilitado', 'O voto do eleitor foi computado'))
QUALIFY computed;

COPY (
  SELECT election_date, municipality, zone, section, count(*) AS votes, sum(booth_seconds) AS booth_sum,
    quantile_disc(booth_seconds, [0.5, 0.9]) AS booth_quantiles
  FROM votes
  GROUP BY ROLLUP (election_date, municipality, zone, section)
) TO '${work}/cube.parquet';
