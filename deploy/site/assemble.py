"""Lays the site out. Each folder is named after its content, so no cache can mix two releases."""

import html
import json
import shutil
import sysconfig
from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from string import Template

from firmware.hosts.site.words import words_by_language

from .parts import HERE, LIBRARIES, PACKAGES, PROJECT, PYODIDE
from .relay import Relay

Files = dict[str, bytes]

_PAGE, _SCRIPTS = PROJECT / "firmware/page/static", PROJECT / "firmware/hosts/site/scripts"
_ONLY_FOR_SERVE = "link.js", "main.js"
_LOADED_ON_DEMAND = {
    "hosts/site/scripts/relay/libraries/mqtt.js": PACKAGES / "mqtt/dist/mqtt.esm.js",
    "hosts/site/scripts/relay/libraries/uqr.js": PACKAGES / "uqr/dist/index.mjs",
}
_STYLES = (
    *(_PAGE / f"{name}.css" for name in ("seat", "screens", "outcome", "home", "course", "table")),
    _SCRIPTS / "site.css",
)


def assemble(archives: Path, target: Path, relay: Relay | None = None) -> None:
    """Replaces `target`, which must be a site if it is there."""
    if target.exists() and any(target.iterdir()) and not (target / "sw.js").exists():
        raise SystemExit(f"{target} holds something other than the site. Name another folder.")
    files = site_files(archives, relay)
    shutil.rmtree(target, ignore_errors=True)
    for name, content in files.items():
        (target / name).parent.mkdir(parents=True, exist_ok=True)
        (target / name).write_bytes(content)


def site_files(archives: Path, relay: Relay | None = None) -> Files:
    runtime, runtime_files = _in_a_folder("runtime", _runtime(archives))
    app, app_files = _in_a_folder("app", _app(archives))
    files = runtime_files | app_files
    info = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    large = {
        "wasm": f"{runtime}/pyodide.asm.wasm",
        "library": f"{runtime}/python_stdlib.zip",
        "app": f"{app}/app.zip",
    }
    release = {
        "runtime": f"{runtime}/",
        "lock": {"info": info, "packages": {}},
        "downloads": {part: (name, len(files[name])) for part, name in large.items()},
        "later": f"{app}/later.zip",
        "words": words_by_language(),
    }
    scripts = (name for name in files if name.endswith(".js") and "/libraries/" not in name)
    slash = (HERE / "static/slash.js").read_text("utf-8")
    page = _filled(
        "index.html",
        app=app,
        relay=html.escape(relay.address) if relay else "",
        reachable=f"'self' {relay.origin}" if relay else "'self'",
        slash=slash,
        slash_hash=_integrity(slash.encode()),
        release=json.dumps(release, ensure_ascii=False).replace("<", "\\u003c"),
        preloads="\n".join(f'    <link rel="modulepreload" href="{name}">' for name in scripts),
    )
    files["manifest.json"] = _filled("manifest.json", app=app)
    files["licences.txt"] = _licences(info["python"])
    name = f"release-{_digest(files | {'index.html': page})}"
    hashes = {each: _integrity(content) for each, content in files.items()}
    hashes["licences.txt"] = ""  # it is never run, and a host may change its line endings
    worker = f"const RELEASE = {json.dumps({'name': name, 'files': hashes}, indent=1)};\n\n"
    return files | {
        "index.html": page + f"<!-- {name} -->\n".encode(),
        "sw.js": worker.encode() + (PROJECT / "firmware/hosts/site/worker/sw.js").read_bytes(),
    }


def _runtime(archives: Path) -> Files:
    """Not every host knows that .mjs is a script."""
    return {
        "pyodide.js": (PYODIDE / "pyodide.mjs").read_bytes().partition(b"//# sourceMapping")[0],
        "pyodide.asm.js": (PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "python_stdlib.zip": (archives / "python_stdlib.zip").read_bytes(),
    }


def _app(archives: Path) -> Files:
    page = (path for path in _PAGE.glob("*.js") if path.name not in _ONLY_FOR_SERVE)
    scripts = _SCRIPTS.rglob("*.js")
    paths = {
        **{f"page/static/{path.name}": path for path in page},
        **{f"hosts/site/scripts/{path.relative_to(_SCRIPTS).as_posix()}": path for path in scripts},
        **_LOADED_ON_DEMAND,
        **{f"icons/{path.name}": path for path in HERE.glob("icons/icon*")},
        **{name: archives / name for name in ("app.zip", "later.zip")},
    }
    files = {name: paths[name].read_bytes() for name in sorted(paths)}
    return files | {"styles.css": b"\n".join(path.read_bytes() for path in _STYLES)}


def _licences(python: str) -> bytes:
    pyodide = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    texts = {
        "Speedbox": PROJECT / "LICENSE",
        "Python": Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
    }
    for library in sorted(LIBRARIES.glob("*.dist-info")):
        texts[library.stem] = next(path for path in library.rglob("LICENSE*") if path.is_file())
    texts |= _npm_licences()
    parts = (f"\n\n==== {name} ====\n\n".encode() + texts[name].read_bytes() for name in texts)
    return _filled("licences.txt", pyodide=pyodide, python=python) + b"".join(parts)


def _npm_licences() -> dict[str, Path]:
    """Finds the licences of the scripts' libraries, and of every package that those depend on."""
    locked = json.loads((HERE / "package-lock.json").read_bytes())["packages"]
    texts = {}
    for folder, package in locked.items():
        name = folder.rpartition("node_modules/")[2]
        if name and name != "pyodide" and not package.get("dev"):
            found = (path for path in (HERE / folder).iterdir() if "licen" in path.name.lower())
            texts[f"{name} {package['version']}"] = min(found)
    return texts


def _in_a_folder(kind: str, files: Files) -> tuple[str, Files]:
    folder = f"{kind}-{_digest(files)}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def _integrity(content: bytes) -> str:
    return f"sha256-{b64encode(sha256(content).digest()).decode()}"


def _digest(files: Files) -> str:
    listing = [(name, sha256(content).hexdigest()) for name, content in sorted(files.items())]
    return sha256(json.dumps(listing).encode()).hexdigest()[:12]


def _filled(name: str, /, **places: str) -> bytes:
    return Template((HERE / "static" / name).read_text("utf-8")).substitute(places).encode()
