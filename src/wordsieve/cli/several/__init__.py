"""The commands that take --boards, as they run with it. Their options are declared one level up."""
