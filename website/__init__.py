"""Builds the page as static files, with the solver inside: `make site`. See docs/web.md."""
