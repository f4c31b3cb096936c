"""Reading the clues of a game from a picture of it, in plain Python."""
