"""Packs what the site can import as bytecode. It runs under Pyodide: see compile.mjs."""

import sys

# What Pyodide itself needs, so this comes before any other import.
_SPECS = (getattr(module, "__spec__", None) for module in sys.modules.values())
AT_START = {spec.name for spec in _SPECS if spec and ".zip/" in (spec.origin or "")}

import marshal  # noqa: E402
from collections.abc import Iterable  # noqa: E402
from importlib.util import MAGIC_NUMBER  # noqa: E402
from modulefinder import ModuleFinder  # noqa: E402
from pathlib import Path  # noqa: E402
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo  # noqa: E402

PROJECT, LIBRARIES, STANDARD, OUT = map(Path, ("/project", "/libraries", "/standard", "/out"))
ENTRY = "firmware.hosts.site.boot"
ON_DEMAND = "anyascii"
# Found by name as the program runs.
UNSEEN = "_pylong", "encodings.ascii", "encodings.cp437", "encodings.latin_1", "encodings.utf_8"
# Some function that the site never calls imports each of these.
NEVER = """
    PIL _pydatetime _pyio _pyrepl argparse csv ctypes doctest email gzip http importlib.metadata
    multiprocessing pdb platformdirs plistlib pprint py_compile pydoc rlcompleter tarfile
    tracemalloc unittest urllib.request xml
""".split()  # noqa: SIM905
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # there is no source beside it


def sources() -> set[Path]:
    never = [name for name in NEVER if name not in AT_START]
    finder = ModuleFinder([str(PROJECT), str(LIBRARIES), str(STANDARD)], excludes=never)
    for name in (ENTRY, *UNSEEN, *sorted(AT_START)):
        finder.import_hook(name)
    paths = (getattr(module, "__file__", None) for module in finder.modules.values())
    return {Path(path) for path in paths if path}


def pack(name: str, paths: Iterable[Path]) -> None:
    with ZipFile(OUT / name, "w") as archive:
        for path in sorted(paths):
            inside, content = "/".join(path.parts[2:]), path.read_bytes()
            if path.suffix == ".py":
                # Docstrings and asserts are left out to save room. Pyodide reads its docstrings.
                level = 0 if "pyodide" in inside else 2
                code = compile(content, inside, "exec", 0, True, optimize=level)
                inside, content = f"{inside}c", _UNCHECKED + marshal.dumps(code)
            archive.writestr(ZipInfo(inside), content, ZIP_DEFLATED, 9)


with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
    library.extractall(STANDARD)
needed = sources()
standard = {path for path in needed if path.is_relative_to(STANDARD)}
later = {path for path in (LIBRARIES / ON_DEMAND).rglob("*") if path.is_file()}
pack("python_stdlib.zip", standard)
pack("later.zip", later)
pack("app.zip", (needed - standard - later) | set(PROJECT.glob("firmware/locale/**/*.mo")))
