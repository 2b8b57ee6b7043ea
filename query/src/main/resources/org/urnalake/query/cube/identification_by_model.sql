-- How voters were identified, for each section and machine model.
-- votes: Votes computed.
-- biometric: Voters whose finger matched.
-- manual: Voters asked for a finger that did not match.
-- no_biometrics: Voters not asked for a finger.
FROM ${kept}
