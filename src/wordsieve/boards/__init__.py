"""Several boards that share each guess, as in Dordle, Quordle and Octordle."""
