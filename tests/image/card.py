"""A card with the image on it, as a laptop sees it."""

import hashlib
import json
import lzma
import mmap
import os
import re
import struct
from pathlib import PurePosixPath

from deploy.card.debian import run


def unpack(image, target):
    with lzma.open(image) as packed, target.open("wb") as file:
        while chunk := packed.read(1 << 20):
            if chunk.count(0) == len(chunk):
                file.seek(len(chunk), os.SEEK_CUR)
            else:
                file.write(chunk)
        file.truncate()


class Card:
    def __init__(self, path, image):
        self.path = path
        run("cp", "--sparse=always", image, path)
        # QEMU takes only a card whose size is a power of two.
        os.truncate(path, 1 << (path.stat().st_size - 1).bit_length())
        table = json.loads(run("sfdisk", "--json", path))["partitiontable"]["partitions"]
        self.boot, self.second, self.state = ((p["start"] * 512, p["size"] * 512) for p in table)
        self._fat = f"{path}@@{self.boot[0]}"

    def names(self):
        return [line[3:] for line in run("mdir", "-b", "-i", self._fat, "::").splitlines()]

    def copy_out(self, name, folder):
        run("mcopy", "-n", "-i", self._fat, f"::{name}", folder / name)
        return folder / name

    def read(self, name):
        return self.copy_out(name, self.path.parent).read_bytes()

    def text(self, name):
        return self.read(name).decode()

    def write(self, name, content):
        draft = self.path.with_name("draft")
        draft.write_bytes(content if isinstance(content, bytes) else content.encode())
        for folder in reversed(PurePosixPath(name).parents[:-1]):
            if f"::/{folder}/" not in run("mdir", "-/ab", "-i", self._fat, "::").splitlines():
                run("mmd", "-i", self._fat, f"::{folder}")
        run("mcopy", "-o", "-i", self._fat, draft, f"::{name}")

    def remove(self, name):
        run("mdel", "-i", self._fat, f"::{name}")

    def free_bytes(self):
        listing = run("mdir", "-i", self._fat, "::")
        return int(re.search(r"([\d ]+) bytes free", listing)[1].replace(" ", ""))

    def edit_config(self, old, new):
        """Saved as an old Notepad would."""
        text = self.text("speedbox.toml").lstrip("\ufeff").replace("\r\n", "\n")
        assert old in text
        self.write("speedbox.toml", "\ufeff" + text.replace(old, new).replace("\n", "\r\n"))

    def contents(self, partition):
        start, size = partition
        with self.path.open("rb") as file:
            file.seek(start)
            return file.read(size)

    def digest(self, partition):
        return hashlib.sha1(self.contents(partition)).digest()

    def holds(self, partition, content):
        start, size = partition
        with self.path.open("r+b") as file, mmap.mmap(file.fileno(), size, offset=start) as view:
            return view.find(content) >= 0

    def overwrite(self, partition, offset, content):
        with self.path.open("r+b") as file:
            file.seek(partition[0] + offset)
            file.write(content)

    def place_of(self, name):
        """On the card, of a file on the boot partition that is in one piece."""
        (first,) = re.findall(r"<(\d+)-", run("mshowfat", "-i", self._fat, f"::{name}"))
        cluster, reserved, fats, fat = struct.unpack(
            "<13xBHB19xI", self.contents((self.boot[0], 40))
        )
        return self.boot[0] + 512 * (reserved + fats * fat + (int(first) - 2) * cluster)

    def put_in_state(self, name, source):
        folder = PurePosixPath(name).parent
        if f"/{folder.name}/" not in self._debugfs(f"ls -p {folder.parent}"):
            self._debugfs("-w", f"mkdir {folder}")
        self._debugfs("-w", f"write {source} {name}")

    def place_in_state(self, name):
        return self.state[0] + 4096 * int(self._debugfs(f"bmap {name} 0"))

    def from_state(self, name):
        """As the next start will find it, once ext4 has replayed its own journal."""
        copy, found = self._copy(self.state), self.path.with_name("found")
        run("e2fsck", "-p", "-E", "journal_only", copy)
        found.write_bytes(b"")
        run("debugfs", "-R", f"dump {name} {found}", copy)
        return found.read_bytes()

    def _debugfs(self, *words):
        *flags, request = words
        return run("debugfs", *flags, "-R", request, f"{self.path}?offset={self.state[0]}")

    def check_boot_partition(self):
        run("fsck.fat", "-n", self._copy(self.boot))

    def _copy(self, partition):
        copy, (start, size) = self.path.with_name("partition"), partition
        span = "iflag=skip_bytes,count_bytes", f"skip={start}", f"count={size}"
        run("dd", f"if={self.path}", f"of={copy}", "bs=1M", "conv=sparse", *span)
        return copy
