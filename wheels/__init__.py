"""Building the wheels of every system on one Linux machine, and trying them there."""
