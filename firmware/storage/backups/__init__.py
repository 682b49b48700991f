"""Backups: which file is written or restored, and how one ledger is added to another."""
