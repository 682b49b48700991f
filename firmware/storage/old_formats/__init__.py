"""Importers of the databases of earlier releases. Each raises a database by one step."""
