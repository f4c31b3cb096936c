"""`report`: strategies measured across lists, then shown as tables, charts and a page.

Data flows one way. `runs` makes the measurements, which fill a `results.Results`. From that alone
come `charts`, `pages` and the data `document`s, which `folder` writes.
"""
