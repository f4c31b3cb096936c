"""What a player asks during a game: the best guess, how good a word is, a hint, a whole game."""
