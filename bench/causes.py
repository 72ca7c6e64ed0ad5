"""Judges wrong programs whose fixes are known, and counts what the first finding says of each.

Each subfolder of FOLDER is a problem: `problem` is what `judge` takes, `wrong/X` is a program and
`fixed/X` its fix. The faulty lines are those that the fix changes, and X's `lines` in
`labels.json`, if there is one.
Without `problem`, the subfolder's name is that of a built-in one. A right line does not prove the
words right, nor another line wrong, so --words prints them, to be read.
"""

from __future__ import annotations

import argparse
import difflib
import json
import statistics
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Judged:
    program: Path
    faulty: set[int]
    report: dict[str, Any]
    seconds: float

    @property
    def rule(self) -> str:
        findings = self.report["findings"]
        return str(findings[0]["rule"]) if findings else "(no finding)"

    @property
    def outcome(self) -> str:
        findings = self.report["findings"]
        if not findings or findings[0]["line"] is None:
            return "silent"
        return "hit" if findings[0]["line"] in self.faulty else "elsewhere"


def code_lines(path: Path) -> dict[int, str]:
    """By number, less what only lays the code out. In Python that keeps the indentation."""
    lines = {}
    for number, line in enumerate(path.read_text(errors="replace").expandtabs(4).split("\n"), 1):
        code = "".join(line.split()).strip("{}")
        if code and not code.startswith(("# ", "//")):
            margin = len(line) - len(line.lstrip()) if path.suffix == ".py" else 0
            lines[number] = " " * margin + code
    return lines


def faulty_lines(program: Path) -> set[int]:
    """A line that the fix adds is blamed on both of its neighbours."""
    fixed = program.parent.parent / "fixed" / program.name
    labels = program.parent.parent / "labels.json"
    label = json.loads(labels.read_text()).get(program.name, {}) if labels.exists() else {}
    lines: set[int] = set(label.get("lines", []))
    if not fixed.exists():
        return lines
    before, after = code_lines(program), code_lines(fixed)
    numbers = list(before)
    matcher = difflib.SequenceMatcher(None, [*before.values()], [*after.values()], autojunk=False)
    for kind, start, end, _, _ in matcher.get_opcodes():
        if kind != "equal":
            lines.update(numbers[start:end] or numbers[max(start - 1, 0) : start + 1])
    return lines


def judge(program: Path, gabarito: str, flags: list[str]) -> Judged:
    folder = program.parent.parent
    problem = str(folder / "problem") if (folder / "problem").exists() else folder.name
    command = [gabarito, "judge", problem, str(program), "--format", "json", "--lang", "en", *flags]
    start = time.perf_counter()
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
    return Judged(program, faulty_lines(program), report, time.perf_counter() - start)


def print_words(judged: Judged) -> None:
    print(judged.outcome, judged.program, sorted(judged.faulty), f"{judged.seconds:.1f} s")
    for finding in judged.report["findings"]:
        print(f"  {finding['rule']} {finding['line']}: {finding['advice']!r}")
    for other in [judged.report["mistake"], *judged.report["hints"], *judged.report["remarks"]]:
        if other and other not in judged.report["findings"]:
            print(f"  also: {other!r}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "tests/programs/beginners")
    parser.add_argument("--gabarito", default=str(ROOT / "build/bin/gabarito"))
    parser.add_argument("--every", type=int, default=1, help="take one program in so many")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--words", action="store_true")
    options, flags = parser.parse_known_args()

    wrong: list[Judged] = []
    programs = sorted(options.folder.glob("*/wrong/*"))[options.every - 1 :: options.every]
    with ThreadPoolExecutor(options.jobs) as pool:
        for judged in pool.map(lambda path: judge(path, options.gabarito, flags), programs):
            if judged.report["verdict"] not in ("AC", "CE"):
                wrong.append(judged)
                if options.words:
                    print_words(judged)

    counts = Counter((judged.rule, judged.outcome) for judged in wrong)
    print("| Rule of the first finding | On a faulty line | On another line |\n|---|--:|--:|")
    for rule, _ in Counter(one.rule for one in wrong if one.outcome != "silent").most_common():
        print(f"| {rule} | {counts[rule, 'hit']} | {counts[rule, 'elsewhere']} |")
    outcomes = Counter(judged.outcome for judged in wrong)
    print(f"\n{len(wrong)} wrong programs:", end=" ")
    print(", ".join(f"{name} {n} ({n / len(wrong):.1%})" for name, n in outcomes.most_common()))
    print(f"median {statistics.median(judged.seconds for judged in wrong):.1f} s")


if __name__ == "__main__":
    main()
