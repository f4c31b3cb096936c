"""Which guesses the adaptive strategy tries, from a list's fingerprint to the core's shortlists."""
