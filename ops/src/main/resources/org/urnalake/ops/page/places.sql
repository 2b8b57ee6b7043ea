SELECT ${key}, json_object(
  'votes', votes, 'sections', sections, 'total_p50', total_p50, 'total_p90', total_p90,
  'booth_p50', booth_p50, 'booth_p90', booth_p90,
  'biometric_success_rate', round(biometric_success_rate, 6), 'late_votes', late_votes,
  'booth_histogram', booth_histogram)
FROM cube
WHERE level IN (${levels_and_below}) AND ${place}
