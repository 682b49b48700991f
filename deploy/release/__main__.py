"""Gathers what `make release` has built into dist/release, with checksums."""

import hashlib
import shutil
import zipfile
from pathlib import Path

from firmware import __version__

PROJECT = Path(__file__).parents[2]
_BUILT = (
    "speedbox-{}.img.xz",
    "speedbox-{}-update.zip",
    "speedbox-{}.packages.txt",
    "speedbox_{}_all.deb",
    "speedbox-{}-py3-none-any.whl",
)
# Each folder becomes one zip.
_FOLDERS = {
    "site": "dist/site",
    "printing": "deploy/enclosure/ready",
    "boards": "deploy/boards/ready",
}


def gather(project: Path, version: str) -> Path:
    release = project / "dist/release"
    shutil.rmtree(release, ignore_errors=True)
    release.mkdir()
    for name in _BUILT:
        shutil.copy(project / "dist" / name.format(version), release)
    for name, folder in _FOLDERS.items():
        _zip(project / folder, release / f"speedbox-{version}-{name}.zip")
    sums = [f"{_sha256(path)}  {path.name}\n" for path in sorted(release.iterdir())]
    (release / "SHA256SUMS").write_text("".join(sums))
    return release


def _zip(folder: Path, target: Path) -> None:
    folder.stat()  # a missing one would make an empty zip
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            archive.write(path, path.relative_to(folder))


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


if __name__ == "__main__":
    print(*sorted(gather(PROJECT, __version__).iterdir()), sep="\n")
