"""Word lists: their letters, the bundled ones, and reading a user's own."""
