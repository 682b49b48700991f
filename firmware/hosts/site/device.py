"""What the browser has said of itself, and what it is asked to do."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Device:
    """Holds what the browser can do, which the script sets, and requests for it to carry out."""

    has_storage: bool = True
    is_promised: bool = False  # the browser will not erase the storage unasked
    is_installed: bool = False
    can_install: bool = False  # the browser will show its own question
    works_offline: bool = False
    needs_network: bool = False  # no offline copy could be made. Until it is known, neither is set
    uses_share_sheet: bool = False  # in place of a download
    has_relay: bool = False  # so it can invite a friend
    is_side_by_side: bool = False  # two players would sit at a keyboard, and not face to face
    requests: list[dict[str, Any]] = field(default_factory=list)
    download: bytes = b""  # what the last "download" request is for

    def ask(self, request: str, **details: Any) -> None:
        self.requests.append({"type": request, **details})
