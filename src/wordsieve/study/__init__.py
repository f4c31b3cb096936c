"""`report`: strategies measured across lists, then shown as tables, charts and a page.

Data flows one way. `report` runs the `measures`, each in `isolation`, and they fill its `results`.
From those alone come the `charts` and the `pages`, which are written in a `folder`.
"""
