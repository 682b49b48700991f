"""The host that runs in a browser, under Pyodide. `scripts/` does its I/O."""
