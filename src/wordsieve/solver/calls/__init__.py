"""The public calls, each with its result in a file of its name."""
