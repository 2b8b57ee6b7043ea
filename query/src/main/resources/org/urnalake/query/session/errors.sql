-- The lines at the levels ERRO and ALERTA.
FROM events WHERE level IN ('ERRO', 'ALERTA')
