"""Writes the site to a folder: `python -m deploy.site [FOLDER]`. It needs Node, npm and pip.

The environment's RELAY names the broker through which friends play.
"""

import os
import sys
from pathlib import Path

from .assemble import assemble
from .parts import PROJECT, compiled
from .relay import parse_relay

if __name__ == "__main__":
    target = Path(sys.argv[1]) if sys.argv[1:] else PROJECT / "dist/site"
    address = os.environ.get("RELAY", "").strip()
    try:
        relay = parse_relay(address) if address else None
    except ValueError as error:
        sys.exit(f"RELAY {error}. An example: RELAY=wss://relay.example.org/mqtt")
    assemble(compiled(), target, relay)
    if relay:
        print(f"Wrote {target}. Friends play through {relay.origin}.")
    else:
        print(f"Wrote {target}. It offers no invitations, as no RELAY is named.")
