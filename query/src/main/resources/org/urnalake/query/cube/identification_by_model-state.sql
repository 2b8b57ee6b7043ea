SELECT election_date, round, uf, municipality, zone, section, model, count(*) AS votes,
  count_if(identification = 'biometric')::BIGINT AS biometric,
  count_if(identification = 'manual')::BIGINT AS manual,
  count_if(identification = 'no_biometrics')::BIGINT AS no_biometrics
FROM ${rows}
GROUP BY ALL
