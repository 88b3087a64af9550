"""The generated files that need no drawing library.

A page is written by hand, but for the tables between `<!-- table NAME -->` and `<!-- end -->`.
"""

import re

from workshop.hardware import HARDWARE, power
from workshop.hardware.circuit import Build
from workshop.hardware.legibility import legibility_rows
from workshop.hardware.parts import items, parts_csv
from workshop.hardware.wiring_tables import Row, own_steps, pin_rows, stand_in_rows, step_rows
from workshop.hardware.wokwi import diagram_json

PAGES = ("README.md", "electrical.md")
TABLE = re.compile(r"(<!-- table (?P<name>[^>]+) -->\n).*?(<!-- end -->)", re.DOTALL)


def texts() -> dict[str, str]:
    files = {f"{build}/parts.csv": parts_csv(build) for build in Build}
    files[f"{Build.BREADBOARD}/diagram.json"] = diagram_json()
    filled = {name: _markdown(rows) for name, rows in tables().items()}
    for page in PAGES:
        text = (HARDWARE / page).read_text(encoding="utf-8")
        files[page] = TABLE.sub(lambda old: old[1] + filled[old["name"]] + old[3], text)
    return files


def tables() -> dict[str, list[Row]]:
    steps = {
        f"{build} {step}": step_rows(build, step) for build in Build for step in own_steps(build)
    }
    return steps | {
        "builds": _build_rows(),
        "stand-in": stand_in_rows(),
        "pins": pin_rows(),
        "legibility": legibility_rows(),
        "lights": power.light_rows(),
        "base": power.base_rows(),
        "matrix": power.matrix_rows(),
        "budget": power.budget_rows(),
    }


def _build_rows() -> list[Row]:
    rows: list[Row] = [("Build", "Estimated price", "Shopping list", "Circuit")]
    for build in Build:
        dollars = 5 * round(sum(item.dollars for item in items(build)) / 5)
        link = f"[{build.heading}](#{build.heading.lower().replace(' ', '-')})"
        files = f"[parts.csv]({build}/parts.csv)", f"[schematic]({build}/schematic.svg)"
        rows.append((link, f"${dollars}", *files))
    return rows


def _markdown(rows: list[Row]) -> str:
    headings, *body = rows
    lines = [headings, ("---",) * len(headings), *body]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)
