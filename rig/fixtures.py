"""Where to find the databases and backups that released versions wrote."""

from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "tests/storage/fixtures"
