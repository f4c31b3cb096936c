"""The bundle: a folder that plays its trees with nothing but Python."""
