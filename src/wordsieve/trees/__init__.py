"""Decision trees: looking up a guess, replaying every answer, and the file formats."""
