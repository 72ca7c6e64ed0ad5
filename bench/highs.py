"""A shower matrix as an integer program, for HiGHS: Picard and Queyranne's position-indexed model.

x_p_i_j is 1 if student j stands at place p, with student i just in front.
"""

from __future__ import annotations

import re
import subprocess
from collections.abc import Iterator
from pathlib import Path

HIGHS = [str(Path(__file__).resolve().parent.parent / "scripts/with"), "highs", "highs"]


def model(joy: list[list[int]]) -> Iterator[str]:
    """The lines of an LP file."""
    students = range(len(joy))
    places = range(1, len(joy))
    arcs = [(p, i, j) for p in places for i in students for j in students if i != j]

    def into(place: int, j: int) -> list[str]:
        return [f"x_{place}_{i}_{j}" for i in students if i != j]

    def out_of(place: int, i: int) -> list[str]:
        return [f"x_{place + 1}_{i}_{j}" for j in students if i != j]

    yield "Maximize"
    yield from (f" + {(p + 1) // 2 * (joy[i][j] + joy[j][i])} x_{p}_{i}_{j}" for p, i, j in arcs)
    yield "Subject To"
    yield " + ".join(x for s in students for x in out_of(0, s)) + " = 1"
    for s in students:
        yield " + ".join(out_of(0, s) + [x for p in places for x in into(p, s)]) + " = 1"
        for p in places[:-1]:
            yield " + ".join(into(p, s)) + " - " + " - ".join(out_of(p, s)) + " = 0"
    yield "Binary"
    yield from (f"x_{p}_{i}_{j}" for p, i, j in arcs)
    yield "End"


def prove(matrix: Path, seconds: int) -> tuple[int, float] | None:
    """The optimum and HiGHS's own time for it, or None if the time runs out."""
    joy = [list(map(int, line.split())) for line in matrix.read_text().splitlines()]
    program, options = matrix.with_suffix(".lp"), matrix.with_suffix(".options")
    program.write_text("\n".join(model(joy)) + "\n")
    options.write_text(f"time_limit = {seconds}\nmip_rel_gap = 0\nmip_abs_gap = 0.5\n")
    command = [*HIGHS, "--options_file", str(options), str(program)]
    log = subprocess.run(command, cwd=matrix.parent, stdout=subprocess.PIPE, text=True, check=False)
    report = dict(re.findall(r"^  (Status|Primal bound|Timing) +(\S+)", log.stdout, re.MULTILINE))
    if report["Status"] != "Optimal":
        return None
    return round(float(report["Primal bound"])), float(report["Timing"])
