"""The page in a real browser. As a package, its tests share one, which ends with them."""
