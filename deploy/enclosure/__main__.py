"""Exports the STLs if every check passes, then redraws the template and the pictures."""

from pathlib import Path

from . import checks, solids
from .model import PI_SIZES, read_layout
from .renders import render_all
from .template import drilling_template

WORK = Path("build/enclosure")
STLS = Path("dist/enclosure")
PICTURES = Path("docs/images")
TEMPLATE = Path(__file__).with_name("drilling-template.svg")


def main() -> None:
    for folder in (WORK, STLS, PICTURES):
        folder.mkdir(parents=True, exist_ok=True)
    for stale in STLS.glob("*.stl"):
        stale.unlink()

    print("Exporting the model, which takes about a minute.", flush=True)
    layout = read_layout(WORK)
    exported = solids.export(WORK)
    parts = solids.on_the_bed(exported, layout)

    _stop_on([f for name in parts for f in checks.print_faults(name, parts[name], layout.bed)])
    boxes = {pi: solids.assembly(exported, layout, pi) for pi in PI_SIZES}
    _stop_on([f"{fault} ({pi} Pi)" for pi in boxes for fault in checks.collisions(boxes[pi])])
    _stop_on(list(checks.sight_faults(boxes["zero"], layout)))

    for name, mesh in parts.items():
        path = STLS / f"{name}.stl"
        mesh.export(path)
        size = " x ".join(f"{side:.0f}" for side in mesh.extents)
        print(f"{path}: {size} mm, {mesh.volume / 1000:.0f} cm³")
    print("The parts are watertight, fit the bed, clear the components and hide the cards.")

    TEMPLATE.write_text(drilling_template(layout), encoding="utf-8")
    render_all(WORK, PICTURES)


def _stop_on(faults: list[str]) -> None:
    if faults:
        raise SystemExit("\n  ".join(["Change deploy/enclosure/dimensions.scad:", *faults]))


if __name__ == "__main__":
    main()
