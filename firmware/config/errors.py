"""What is wrong with a config file, for a terminal and for a panel."""

from pathlib import Path

from firmware.storage.files import FileRefusal

PANEL_CHARACTERS = 120


class ConfigError(FileRefusal):
    """A config file that cannot be used, with the line or key at fault."""

    def __init__(
        self, path: Path, cause: str, fix: str, line: int | None = None, key: str | None = None
    ) -> None:
        super().__init__(path, f"{key}: {cause}" if key else cause, fix, line)
        self.key = key

    @property
    def brief(self) -> str:
        """Word the error for a panel: short, in ASCII, and with the fix only if there is room."""
        name = shortened(self.path.name, 24)
        text = f"{name} line {self.line}: {self.cause}" if self.line else f"{name}: {self.cause}"
        if len(with_fix := f"{text}. {self.fix}") <= PANEL_CHARACTERS:
            text = with_fix
        return "".join(c if " " <= c <= "~" else "?" for c in shortened(text, PANEL_CHARACTERS))


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 3]}..."
