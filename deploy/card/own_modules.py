"""Compiles a kernel module of the project's own, for the card's kernel."""

import shlex
import shutil
from pathlib import Path

from .debian import Archive, Word, cached, host_architecture, loader, remove, run, unpack
from .kernel import kernel_and_firmware, release


def compiled_module(sources: Path) -> Path:
    """The folder's name is the module's."""
    version = release(kernel_and_firmware())
    name = f"{sources.name}.ko"

    def build(folder: Path) -> None:
        root = folder / "root"
        arm64, host = Archive("arm64"), Archive(host_architecture())
        headers = f"linux-headers-{version}"
        common = arm64.dependency(headers, "linux-headers-")
        unpack(arm64.fetch(headers, common), root)
        unpack(host.fetch_with_dependencies(arm64.dependency(headers, "linux-kbuild-")), root)
        if not (root / "lib").exists():
            (root / "lib").symlink_to("usr/lib")
        for program in ("scripts/basic/fixdep", "scripts/mod/modpost", "scripts/genksyms/genksyms"):
            for path in root.glob(f"usr/lib/linux-kbuild-*/{program}*"):
                _run_through_its_own_loader(path, root)

        source = shutil.copytree(sources, folder / "source")
        makefile = root / "usr/src" / common / "Makefile"
        run(
            *("make", "-C", root / "usr/src" / headers, "-f", makefile),
            *(f"M={source}", "ARCH=arm64", "CROSS_COMPILE=aarch64-linux-gnu-"),
            # These three suit the compiler that built the kernel, and this machine's may be older.
            *("CC=aarch64-linux-gnu-gcc", "CONFIG_CC_HAS_MIN_FUNCTION_ALIGNMENT="),
            *("CONFIG_DEBUG_INFO_BTF_MODULES=", "modules"),
        )
        run("aarch64-linux-gnu-strip", "--strip-debug", "-o", folder / name, source / name)
        remove(folder, "root", "source")

    recipe: list[Word] = [version, Path(__file__), *sorted(sources.iterdir())]
    return cached(sources.name, recipe, build) / name


def _run_through_its_own_loader(program: Path, root: Path) -> None:
    real = program.rename(program.with_name(f"real-{program.name}"))
    command = shlex.join(map(str, [*loader(root), "--argv0", program, real]))
    program.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
    program.chmod(0o755)
