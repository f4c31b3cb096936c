"""`report`: strategies measured across lists, then shown as tables, charts and a page.

`running` plans the runs, and `isolation` gives each a process, which does a task of `measures` or
`probes`. What they find is a `results.Report`. Every other module reads that and nothing else.
"""
