SELECT 'versions', to_json(list({
  'version': version, 'time': epoch_ms(time), 'operation': operation, 'rows_added': rows_added,
  'bytes_added': bytes_added, 'pins': pins, 'readable': readable} ORDER BY version DESC))
FROM history
