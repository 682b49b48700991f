import hashlib
import zipfile

import pytest

from deploy.release.__main__ import gather

BUILT = {
    "speedbox-2.0.img.xz",
    "speedbox-2.0-update.zip",
    "speedbox-2.0.packages.txt",
    "speedbox_2.0_all.deb",
    "speedbox-2.0-py3-none-any.whl",
}
ZIPPED = {
    "site": "dist/site/index.html",
    "printing": "deploy/enclosure/ready/arcade/base.stl",
    "boards": "deploy/boards/ready/parts.csv",
}
EVERYTHING = *(f"dist/{name}" for name in BUILT), *ZIPPED.values()


def put(project, *names):
    for name in names:
        (project / name).parent.mkdir(parents=True, exist_ok=True)
        (project / name).write_text(name)


def test_a_release_holds_this_versions_files_and_a_checksum_of_each(tmp_path):
    put(tmp_path, *EVERYTHING)
    put(tmp_path, "dist/speedbox-1.0.img.xz", "dist/release/speedbox-1.0.img.xz")
    release = gather(tmp_path, "2.0")
    sums = dict(line.split()[::-1] for line in (release / "SHA256SUMS").read_text().splitlines())
    assert sums.keys() == BUILT | {f"speedbox-2.0-{name}.zip" for name in ZIPPED}
    assert sums == {
        path.name: hashlib.sha256(path.read_bytes()).hexdigest() for path in release.glob("speed*")
    }
    with zipfile.ZipFile(release / "speedbox-2.0-printing.zip") as archive:
        assert "arcade/base.stl" in archive.namelist()


@pytest.mark.parametrize("lacking", ["update", "site"])
def test_no_checksums_are_written_for_a_release_that_lacks_a_part(tmp_path, lacking):
    put(tmp_path, *(name for name in EVERYTHING if lacking not in name))
    with pytest.raises(FileNotFoundError, match=lacking):
        gather(tmp_path, "2.0")
    assert not (tmp_path / "dist/release/SHA256SUMS").exists()
