"""Judges labelled wrong programs, and counts how often the first finding is on a labelled line.

Usage: causes.py [FOLDER]. It has programs named PROBLEM-NN.EXT, and labels.json. A right line does
not prove the words right, so each row also has those words, and the label's, to be read.
"""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main(folder: Path) -> None:
    labels = json.loads((folder / "labels.json").read_text())
    times: list[float] = []
    hits = 0
    for name, label in labels.items():
        command = [str(ROOT / "build/bin/gabarito"), "judge", name.rsplit("-", 1)[0]]
        command += [str(folder / name), "--format", "json", "--lang", "en"]
        start = time.perf_counter()
        report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=False).stdout)
        seconds = time.perf_counter() - start
        lines = [finding["line"] for finding in report["findings"]]
        hit = bool(lines) and lines[0] in label["lines"]
        if report["verdict"] != "AC":
            times.append(seconds)
            hits += hit
        print(f"{name} {report['verdict']} {seconds:.1f} s {'hit' if hit else 'miss'}")
        print(f"  label {label['lines']}: {label['cause']}")
        if report["mistake"]:
            print(f"  mistake {report['mistake']['id']}: {report['mistake']['advice']!r}")
        for finding in report["findings"]:
            print(f"  {finding['kind']} {finding['line']}: {finding['advice']!r}")
        for remark in report["remarks"]:
            print(f"  remark: {remark!r}")
        sys.stdout.flush()
    print(f"{hits} of {len(times)} on a labelled line; median {statistics.median(times):.1f} s")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "tests/programs/beginners")
