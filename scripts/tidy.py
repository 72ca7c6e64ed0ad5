"""Usage: [JOBS=N] tidy.py BUILD SOURCE...

Runs clang-tidy over the sources. Most of its time goes to reading the standard headers, so those
that BUILD compiles as one unit are checked as one. They are pasted together, and not included,
because some checks look only at the main file.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Unit:
    file: Path
    options: list[str]
    origins: list[str] = field(default_factory=list)  # FILE:LINE for each line that was pasted

    def check(self, plugin: Path) -> bool:
        command = ["clang-tidy", "--quiet", f"--load={plugin}", str(self.file)]
        command += ["--extra-arg=-fno-caret-diagnostics", *self.options]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        report = done.stdout + done.stderr
        if self.origins:
            place = re.escape(str(self.file)) + r":(\d+)"
            report = re.sub(place, lambda found: self.origins[int(found[1]) - 1], report)
        print(report, end="", flush=True)
        return done.returncode == 0


def paste(sources: list[Path], file: Path, command: str) -> Unit:
    words = shlex.split(command)
    unit = Unit(file, ["--", f"-iquote{sources[0].parent}", *words[1 : words.index("-o")]])
    with file.open("w") as pasted:
        for source in sources:
            # After an #undef, a header may be included again without being called a duplicate.
            lines = [*source.read_text().split("\n"), "#undef END_OF_FILE"]
            print(*lines, sep="\n", file=pasted)
            unit.origins += [f"{source}:{number}" for number in range(1, len(lines) + 1)]
    return unit


def has_idle_alias(source: Path) -> bool:
    """In a unit, a neighbour's use of the name would hide that."""
    text = source.read_text()
    names = re.findall(r"\busing [\w:]+::(\w+);", text) + re.findall(r"namespace (\w+) =", text)
    return any(len(re.findall(rf"\b{name}\b", text)) == 1 for name in names)


def main(build: str, *names: str) -> int:
    sources = {Path(name).resolve() for name in names}
    units = []
    for entry in json.loads(Path(build, "compile_commands.json").read_text()):
        file = Path(entry["file"])
        if file.parent.name != "Unity":
            continue
        included = [Path(name).resolve() for name in re.findall('"(.+)"', file.read_text())]
        if wanted := [source for source in included if source in sources]:
            units.append(paste(wanted, file.with_suffix(".pasted.cpp"), entry["command"]))
            sources -= {source for source in wanted if not has_idle_alias(source)}
    units.sort(key=lambda unit: -len(unit.origins))
    units += [Unit(source, ["-p", build]) for source in sorted(sources)]
    plugin = Path(build, "libown_code_only.so").resolve()
    with ThreadPoolExecutor(int(os.environ.get("JOBS") or os.cpu_count() or 1)) as pool:
        return 0 if all(list(pool.map(Unit.check, units, [plugin] * len(units)))) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
