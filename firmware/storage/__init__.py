"""Storage is what the box remembers: settings, scores, recent records and the unfinished match.

It is three things:

| Where | Job |
| --- | --- |
| this folder | the ledger in a database. Begin with `ledger`, and then `store` |
| `backups/` | which file is written or restored, merging, and recovery from damage |
| `old_formats/` | importers of the databases of earlier releases |
"""
