"""One list of what to buy for a hub, two pads and two ribbons."""

import csv
from pathlib import Path

from .kicad_cli import Part

COLUMNS = ("Quantity", "Manufacturer", "MPN", "Part", "Value", "Hub", "Pad")
# What is bought but has no place of its own on a board.
OTHER_PARTS = (
    (2, "Würth Elektronik", "61300711121", "Pin header, 1 x 7, 2.54 mm, if a display has none"),
    (4, "Würth Elektronik", "61201623021", "Ribbon socket, 2 x 8, 2.54 mm, keyed"),
    (1, "3M", "3365/16", "Ribbon, 16 wires, 1.27 mm, 28 AWG, 1 m: 50 cm at most for each pad"),
)


def write_parts_list(hub: list[Part], pad: list[Part], path: Path) -> None:
    # The byte order mark tells a spreadsheet that this is UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        table = csv.writer(file, lineterminator="\n")
        table.writerow(COLUMNS)
        for number, part in {part["MPN"]: part for part in hub + pad}.items():
            on_hub, on_pad = ([p["Reference"] for p in b if p["MPN"] == number] for b in (hub, pad))
            values = {p["Value"] for p in hub + pad if p["MPN"] == number}
            value = part["Value"] if len(values) == 1 else ""
            what = (part["Manufacturer"], number, part["Part"], value)
            quantity = len(on_hub) + 2 * len(on_pad)
            table.writerow((quantity, *what, " ".join(on_hub), " ".join(on_pad)))
        table.writerows((*row, "", "", "") for row in OTHER_PARTS)
