"""`report`: strategies measured across lists, then shown as tables, charts and a page.

Data flows one way. `runs` plans the `measures`, which fill a `results.Results`. From that alone
come the `charts` and the `pages`, which `report` writes.
"""
