"""Times whole processes side by side: gabarito, a strong contestant's program, and wc -l."""

from __future__ import annotations

import argparse
import itertools
import math
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import classroom
import highs

ROOT = Path(__file__).resolve().parent.parent
GABARITO = str(ROOT / "build/bin/gabarito")
OSU_SHAPES = {"10000x10000": "random", "100000x1000": "no-silence", "1000x100000": "long-combos"}
LARGE = [*(("osu", f, size) for size, f in OSU_SHAPES.items()), ("dice", "random", "20000000")]
USUAL_CPP = str(ROOT / "tests/programs/dice.cpp")
SHOWER_SEEDS = range(1, 6)
AT_A_LIMIT = 3  # the exit status


class Bench:
    def __init__(self, folder: Path, flags: list[str], other: str | None) -> None:
        self.folder = folder
        self.flags = flags
        self.others = [other] if other else []
        self.input = folder / "input"
        for name in ("shower", "dice", "osu"):
            source = ROOT / f"bench/baselines/{name}.cpp"
            flags = ["-std=c++20", "-O3", "-march=native"]
            subprocess.run(["g++", *flags, source, "-o", folder / name], check=True)

    def generate(self, problem: str, family: str, size: str, seed: int = 1) -> None:
        with self.input.open("wb") as file:
            subprocess.run(generator(problem, family, size, seed), stdout=file, check=True)
            os.fsync(file.fileno())  # or the write-back would run during the timing

    def baseline(self, problem: str) -> list[str]:
        return [str(self.folder / problem.replace("-any", ""))]

    def ours(self, command: str, problem: str, *flags: str) -> list[str]:
        return [GABARITO, command, problem, *flags, *self.flags]

    def once(self, command: list[str], stderr: int | None = None) -> tuple[float, bytes]:
        with self.input.open("rb") as file:
            start = time.perf_counter()
            output = subprocess.check_output(command, stdin=file, stderr=stderr)
            return time.perf_counter() - start, output

    def race(self, rounds: int, *commands: list[str], agreeing: int = 0) -> list[float]:
        """Median seconds. Commands take turns, and the first few must print the same."""
        results = [[self.once(command) for command in commands] for _ in range(rounds)]
        answers = {output for turn in results for _, output in turn[:agreeing]}
        if len(answers) > 1:
            raise SystemExit(f"the answers differ: {commands[:agreeing]} gave {answers}")
        return [statistics.median(seconds for seconds, _ in runs) for runs in zip(*results)]

    def megabytes(self, command: list[str]) -> float:
        with self.input.open("rb") as file:
            return measure(command, file.fileno())[2]

    def peak(self, command: list[str]) -> str:
        return f"{self.megabytes(command):.0f} MB"

    def start_up(self) -> None:
        more = ["time / other" for _ in self.others]
        table("Contest size", "baseline", "gabarito", "time / baseline", *more)
        for problem, size in (("shower", "5"), ("dice", "1000"), ("osu", "300x300")):
            self.generate(problem, "random", size)
            commands = [self.ours("solve", problem), self.baseline(problem)]
            commands += [[other, "solve", problem] for other in self.others]
            ours, *theirs = self.race(500, *commands, agreeing=len(commands))
            row(f"{problem} {size}", ms(theirs[0]), ms(ours), *(f"{ours / t:.2f}" for t in theirs))

    def reading(self) -> None:
        table("Large input", "threads", "baseline", "gabarito", "speed-up", "time / wc -l", "peak")
        for problem, family, size in LARGE:
            self.generate(problem, family, size)
            self.against_baseline(problem, f"{problem} {size} {family}")
        self.against_baseline("dice-any", "dice-any 20000000 random")

    def against_baseline(self, problem: str, name: str) -> None:
        solvers = self.ours("solve", problem, "--threads", "1"), self.ours("solve", problem)
        agreeing = 2 if problem == "dice-any" else 3  # its baseline solves the other reading
        commands = *solvers, self.baseline(problem), ["wc", "-l"]
        *times, theirs, wc = self.race(9, *commands, agreeing=agreeing)
        for threads, ours, command in zip(("1", "all"), times, solvers):
            ratios = f"{theirs / ours:.1f}", f"{ours / wc:.2f}"
            row(name, threads, ms(theirs), ms(ours), *ratios, self.peak(command))

    def kernels(self) -> None:
        isas = list(filter(runs_here, ("portable", "sse4", "avx2", "avx512", "neon")))
        table("Speed-up by --isa", "baseline", *isas)
        for problem, family, size in LARGE:
            self.generate(problem, family, size)
            commands = [[GABARITO, "solve", problem, "--isa", isa] for isa in isas]
            theirs, *times = self.race(5, self.baseline(problem), *commands, agreeing=1 + len(isas))
            row(f"{problem} {size} {family}", ms(theirs), *(f"{theirs / t:.1f}" for t in times))

    def wasm(self) -> None:
        subprocess.run(["make", "wasm-kernels"], cwd=ROOT, stdout=sys.stderr, check=True)
        node = [str(ROOT / "scripts/with"), "node", "node", str(ROOT / "build/wasm/kernels.js")]
        table("WebAssembly", "portable", "SIMD", "speed-up")
        for problem, family, size in [("osu", "random", "1000x1000"), *LARGE]:
            self.generate(problem, family, size)
            portable, simd = map(float, self.once([*node, problem])[1].split())
            row(f"{problem} {size} {family}", ms(portable), ms(simd), f"{portable / simd:.1f}")

    def plans(self) -> None:
        table("osu plan", "solve", "explain", "time / solve", "as JSON")
        for size, family in OSU_SHAPES.items():
            self.generate("osu", family, size)
            json = self.ours("explain", "osu", "--format", "json")
            commands = self.ours("solve", "osu"), self.ours("explain", "osu"), json
            solve, text, whole = self.race(9, *commands)
            row(size, ms(solve), ms(text), f"{text / solve:.2f}", f"{whole / solve:.2f}")

    def shower(self) -> None:
        self.generate("shower", "random", "24")
        solve = self.ours("solve", "shower")
        theirs, _ = self.race(3, self.baseline("shower"), solve, agreeing=2)
        limited = [*solve, "--time-limit", f"{2 * theirs:.2f}"]
        heading = f"shower, baseline at 24: {ms(theirs)}"
        table(heading, "24", "speed-up", "peak", "32", "48", "64", "median at 64")
        for family in shower_families():
            small, peaks = [], []
            for seed in SHOWER_SEEDS:
                self.generate("shower", family, "24", seed)
                small += self.race(3, solve)
                peaks.append(self.megabytes(solve))
            large = [self.proofs(limited, family, size) for size in ("32", "48", "64")]
            at_24 = ms(max(small)), f"{theirs / max(small):.0f}", f"{max(peaks):.0f} MB"
            median = statistics.median(large[-1])
            row(family, *at_24, *map(slowest, large), ms(median) if median < math.inf else "")

    def proofs(self, solve: list[str], family: str, size: str) -> list[float]:
        """Seconds for each seed; infinite where a limit stopped the search."""
        times = []
        for seed in SHOWER_SEEDS:
            self.generate("shower", family, size, seed)
            try:
                times.append(self.once(solve, stderr=subprocess.DEVNULL)[0])
            except subprocess.CalledProcessError as error:
                if error.returncode != AT_A_LIMIT:
                    raise
                times.append(math.inf)
        return times

    def highs(self) -> None:
        table("32 students", "HiGHS", "gabarito", "speed-up")
        for family in ("random", "bits", "near", "sixes", "thirds", "hubs"):
            self.generate("shower", family, "32")
            ours, answer = self.once(self.ours("solve", "shower"))
            optimum, theirs = highs.prove(self.input, 60) or (None, 60)
            if optimum not in (None, int(answer)):
                raise SystemExit(f"the answers differ on {family}: {optimum} and {int(answer)}")
            over = "over " if optimum is None else ""
            row(family, f"{over}{theirs:.1f} s", ms(ours), f"{over}{theirs / ours:.0f}")

    def judge(self) -> None:
        table("A right program", "plain loop", "judge", "time / loop")
        programs = ROOT / "tests/programs"
        for problem in ("shower", "dice"):
            source = ROOT / f"src/problems/{problem}/standalone/accepted.py"
            self.against_loop(problem, source, [sys.executable, str(source)])
        for problem, name, main in (
            ("shower", "misjudged/two_mains.java", "Main"),
            ("dice", "Torre.java", "Torre"),
        ):
            subprocess.run(["javac", "-d", self.folder, programs / name], check=True)
            self.against_loop(problem, programs / name, ["java", "-cp", str(self.folder), main])
        for problem in ("shower", "dice", "osu"):
            source = ROOT / f"src/problems/{problem}/standalone/accepted.cpp"
            (ours,) = self.race(3, [GABARITO, "judge", problem, str(source)])
            row(f"{problem}, {source.name}", "", ms(ours), "")

    def against_loop(self, problem: str, source: Path, command: list[str]) -> None:
        """The loop starts the program, already compiled, 200 times on a small input."""
        self.generate(problem, "random", "5")
        script = 'for _ in {1..200}; do "${@:2}" <"$1"; done'
        loop = ["bash", "-c", script, "loop", str(self.input), *command]
        theirs, ours = self.race(3, loop, [GABARITO, "judge", problem, str(source)])
        row(f"{problem}, {source.name}", ms(theirs), ms(ours), f"{ours / theirs:.2f}")

    def one_compile(self) -> float:
        self.input.touch()
        return self.once(["g++", "-O2", "-std=gnu++20", USUAL_CPP, "-o", "/dev/null"])[0]

    def verdict(self) -> None:
        """The verdict is the first line. A look for hidden faults follows it."""
        table("A right program in C++", "one compile", "judge", "time / compile")
        rounds = [(self.one_compile(), *first_and_last("dice", USUAL_CPP)) for _ in range(12)]
        # The first round only has the headers kept.
        compiling, *times = (statistics.median(each[i] for each in rounds[1:]) for i in range(3))
        for name, ours in zip(("the verdict", "the whole report"), times):
            row(name, ms(compiling), ms(ours), f"{ours / compiling:.2f}")

    def wait(self) -> None:
        table("A wrong program's whole report", "one compile", "judge", "time / compile")
        wrong = sorted(ROOT.glob("tests/programs/beginners/*/wrong/*"))
        for source in [path for path in wrong if path.suffix == ".cpp"][:4]:
            first_and_last("dice", str(source))  # to have the headers kept
        compiles = []
        waits: dict[str, list[float]] = {program: [] for program in (GABARITO, *self.others)}
        for number, path in enumerate(wrong):
            if number % 4 == 0:
                compiles.append(self.one_compile())
            for program, times in waits.items():
                times.append(first_and_last(path.parent.parent.name, str(path), program)[1])
        compiling = statistics.median(compiles)
        for program, times in waits.items():
            whose = "" if program == GABARITO else f" of {program}"
            for name, wait in (("median", statistics.median(times)), ("slowest", max(times))):
                row(f"the {name}{whose}", ms(compiling), ms(wait), f"{wait / compiling:.1f}")

    def grade(self) -> None:
        table(
            "A class on dice",
            "one core",
            "all cores",
            "speed-up",
            "accepted",
            "unconfined",
            *self.others,
        )
        standalone = ROOT / "src/problems/dice/standalone"
        programs = ROOT / "tests/programs"
        sources = [standalone / "accepted.cpp", standalone / "accepted.py", programs / "dice.c"]
        sources += [programs / "Torre.java", programs / "any-order.java"]
        sources += [programs / "misjudged/local_file.js", *sorted(standalone.glob("wrong_*"))]
        sources += sorted(programs.glob("wrong/dice-*"))
        self.input.touch()
        for size in (30, 300):
            folder = self.folder / f"class-{size}"
            folder.mkdir()
            for number in range(size):
                source = sources[number % len(sources)]
                (folder / f"aluno {number}{source.suffix}").write_bytes(source.read_bytes())
            command = [GABARITO, "grade", "dice", str(folder), "--format", "json", "--afresh"]
            seconds, book = self.once(command)
            accepted = str(book.count(b'"verdict": "AC"'))
            if size > 30:
                row(f"{size} programs", "", f"{seconds:.0f} s", "", accepted, "")
                continue
            alone, bare = self.race(1, [*command, "--threads", "1"], [*command, "--no-sandbox"])
            times = f"{alone:.0f} s", f"{seconds:.0f} s", f"{alone / seconds:.1f}"
            others = [self.once([other, *command[1:-1]])[0] for other in self.others]
            row(f"{size} programs", *times, accepted, *(f"{t:.0f} s" for t in (bare, *others)))

    def week(self) -> None:
        table("Five problems", "time", "CPU", "peak", "a second run")
        classroom.write_list(self.folder / "list")
        self.input.touch()
        for students, mix in ((30, "cpp py cpp c cpp py cpp java py cpp"), (30, "c"), (300, "c")):
            folder = self.folder / f"{students} {mix}"
            right = classroom.write_class(folder, students, mix.split())
            command = [GABARITO, "grade", str(self.folder / "list"), str(folder)]
            start = time.perf_counter()
            marks, cpu, peak = measure([*command, "--afresh"], subprocess.DEVNULL)
            times = f"{time.perf_counter() - start:.0f} s", f"{cpu:.0f} s"
            if f"Accepted: {right}." not in marks:
                raise SystemExit(f"expected {right} accepted programs:\n{marks}")
            name = f"{students} students, " + ", ".join(sorted(set(mix.split())))
            row(name, *times, f"{peak:.0f} MB", ms(self.once(command, subprocess.DEVNULL)[0]))

    def parts(self) -> None:
        """The plain tests are the same inputs and answers, as files with no program beside them."""
        table("A second judging", "tests", "first", "plain tests", "with parts", "time / plain")
        os.environ["XDG_CACHE_HOME"] = str(self.folder / "cache")
        self.input.touch()
        for name, count in itertools.product(("climb", "pair"), (100, 1000)):
            whole, plain = self.folder / f"{name}-{count}", self.folder / f"plain-{name}-{count}"
            shutil.copytree(ROOT / "examples/problems" / name, whole)
            for seed in range(count - 66):  # the generator adds the rest
                command = [sys.executable, str(whole / "generator.py"), str(seed + 100), "30"]
                (whole / f"tests/{seed}.in").write_bytes(self.once(command)[1])
            source = str(shutil.copy(whole / "solution.py", self.folder / "mine.py"))
            first, _ = self.once([GABARITO, "judge", str(whole), source])
            self.once([GABARITO, "export", str(whole), "-o", str(plain), "--format", "moj"])
            for part in set(plain.iterdir()) - {plain / "tests"}:
                subprocess.run(["rm", "-r", part], check=True)
            (plain / "tests/score").unlink()
            commands = ([GABARITO, "judge", str(problem), source] for problem in (plain, whole))
            theirs, ours = self.race(7 if count < 1000 else 3, *commands)
            row(name, str(count), ms(first), ms(theirs), ms(ours), f"{ours / theirs:.2f}")

    def scale(self) -> None:
        table("osu from a pipe", "--memory", "time", "own CPU", "ns of CPU a cell", "peak")
        for songs in (100, 1000, 10_000):
            for memory in ("1G", "32M"):
                self.piped(songs, memory)

    def full(self) -> None:
        table("osu at its limit", "--memory", "time", "own CPU", "ns of CPU a cell", "peak")
        self.piped(100_000, "1G")

    def piped(self, songs: int, memory: str) -> None:
        sequences = 100_000
        size = f"{songs}x{sequences}"
        start = time.perf_counter()
        with subprocess.Popen(generator("osu", "relay", size), stdout=subprocess.PIPE) as source:
            assert source.stdout
            solve = self.ours("solve", "osu", "--memory", memory)
            answer, cpu, peak = measure(solve, source.stdout.fileno())
        if int(answer) != 105 * sequences - 15 * sequences // 50:  # known by construction
            raise SystemExit(f"wrong answer {answer} at {size}")
        times = f"{time.perf_counter() - start:.2f} s", f"{cpu:.2f} s"
        row(size, memory, *times, f"{cpu * 1e9 / songs / sequences:.1f}", f"{peak:.0f} MB")


def generator(problem: str, family: str, size: str, seed: int = 1) -> list[str]:
    return [GABARITO, "gen", problem, "--family", family, "--size", size, "--seed", str(seed)]


def first_and_last(problem: str, source: str, program: str = GABARITO) -> tuple[float, float]:
    """Seconds to the first line of the judge's report, and to its end."""
    start = time.perf_counter()
    with subprocess.Popen([program, "judge", problem, source], stdout=subprocess.PIPE) as judge:
        assert judge.stdout
        judge.stdout.readline()
        first = time.perf_counter() - start
        judge.stdout.read()
    if judge.returncode > 1:
        raise SystemExit(f"no verdict on {source}")
    return first, time.perf_counter() - start


def runs_here(isa: str) -> bool:
    command = [GABARITO, "solve", "dice", str(ROOT / "examples/dice.in"), "--isa", isa]
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def shower_families() -> list[str]:
    """All but those that have one value throughout."""
    listing = subprocess.check_output([GABARITO, "gen", "shower", "--list"], text=True)
    names = [line.split()[0] for line in listing.splitlines()]
    return [name for name in names if name not in ("max", "zero")]


def slowest(proofs: list[float]) -> str:
    unproven = proofs.count(math.inf)
    return f"{unproven} unproven" if unproven else ms(max(proofs))


def measure(command: list[str], stdin: int) -> tuple[str, float, float]:
    """Output, CPU seconds and peak MB. A direct child would count Python's memory as its own."""
    timed = ["time", "-f", "%U %S %M", *command]
    done = subprocess.run(timed, stdin=stdin, capture_output=True, text=True, check=True)
    user, system, kilobytes = map(float, done.stderr.split())
    return done.stdout, user + system, kilobytes / 1024


def ms(seconds: float) -> str:
    return f"{seconds * 1000:.{2 if seconds < 0.01 else 0}f} ms"


def row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


def table(*headings: str) -> None:
    print()
    row(*headings)
    print("|---|" + "--:|" * (len(headings) - 1))


def main() -> None:
    usual = ["start_up", "reading", "kernels", "plans", "shower", "judge", "scale", "wasm"]
    optional = ["verdict", "wait", "grade", "week", "parts", "highs", "full"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=usual + optional, default=usual)
    parser.add_argument("--isa")
    parser.add_argument("--other", help="another build of gabarito, to compare with")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), ["--isa", options.isa] if options.isa else [], options.other)
        for part in options.only:
            getattr(bench, part)()


main()
