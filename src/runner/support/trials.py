"""Stands in for a Python program, to make trials of its variants (repair/trials.h)."""

import functools
import io
import os
import signal
import sys
import threading
import time
from collections import Counter
from types import CodeType
from typing import Any

END = "\x1e"
MOST_OUTPUT = 4096
RECURSION_LIMIT = sys.getrecursionlimit() + 3  # for our own frames


class Exhausted(BaseException):
    pass


class Probes:
    def __init__(self, fuel: int, watch_ms: int) -> None:
        self.fuel = fuel
        self.weights: Counter[int] = Counter()
        self.last = 0
        self.since = time.perf_counter_ns()
        self.deadline = self.since + watch_ms * 10**6

    def burn(self, _probe: int) -> None:
        self.fuel -= 1
        if self.fuel < 0:
            raise Exhausted

    def weigh(self, probe: int) -> None:
        now = time.perf_counter_ns()
        self.weights[self.last] += now - self.since
        self.weights[probe] += 1
        self.last = probe
        self.fuel = -1 if now > self.deadline else self.fuel - 1
        if self.fuel < 0:
            raise Exhausted
        self.since = time.perf_counter_ns()

    def run_out(self, *_signal: object) -> None:
        self.fuel = -1
        raise Exhausted


def run_watched(code: CodeType, names: "dict[str, Any]", probes: Probes, seconds: float) -> None:
    """A comprehension has no probe, so only a signal can end a long one. A browser has none."""
    if sys.platform == "emscripten" or not seconds:
        exec(code, names)
        return
    signal.signal(signal.SIGALRM, probes.run_out)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        exec(code, names)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)


class Output(io.BytesIO):
    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        pass


class Input(Output):
    def fileno(self) -> int:
        return 0


def open_stream(file: object, mode: str = "r", *_more: object, **_options: object) -> Any:
    if file not in (0, 1, "/dev/stdin", "/dev/stdout"):
        raise FileNotFoundError(file)
    stream = sys.stdin if file in (0, "/dev/stdin") else sys.stdout
    return stream.buffer if "b" in mode else stream


def read_line(prompt: object = "") -> str:
    sys.stdout.write(str(prompt))
    line = sys.stdin.readline()
    if not line:
        raise EOFError
    return line.rstrip("\n")


@functools.lru_cache(maxsize=4)
def compiled(variant: str) -> CodeType:
    code: CodeType = compile(variant, "program", "exec")
    return code


def make_trial(variant: str, text: str, fuel: int, watch_ms: int) -> str:
    probes, output = Probes(fuel, watch_ms), Output()
    sys.stdin = io.TextIOWrapper(Input(text.encode()))
    sys.stdout = io.TextIOWrapper(output, write_through=True)
    sys.stderr = io.StringIO()
    sys.setrecursionlimit(RECURSION_LIMIT)
    names = {"__name__": "__main__", "gabarito_probe": probes.weigh if watch_ms else probes.burn}
    names.update(open=open_stream, input=read_line, exit=sys.exit, quit=sys.exit)
    try:
        run_watched(compiled(variant), names, probes, watch_ms / 1000)
        crashed = False
    except SystemExit as leaving:
        crashed = bool(leaving.code)
    except BaseException:
        crashed = True
    if watch_ms:
        probes.weights[probes.last] += time.perf_counter_ns() - probes.since
        del probes.weights[0]
    written = output.getvalue()
    failed = crashed or len(written) > MOST_OUTPUT
    steps = -2 if probes.fuel < 0 else -1 if failed else fuel - probes.fuel
    weights = " ".join(f"{probe} {weight}" for probe, weight in probes.weights.items())
    shown = written[:MOST_OUTPUT].decode(errors="replace").replace(END, "?")
    return f"{steps}{END}{shown}{END}{weights}{END}"


def make_trials() -> None:
    deadline = time.monotonic() + 1
    fields = sys.stdin.buffer.read().decode(errors="replace").split(END)
    replies = sys.stdout
    # A thread is only ever a way to a deeper stack.
    vars(threading).update(stack_size=lambda _bytes=0: 0)
    for name, method in {"start": threading.Thread.run, "join": lambda _thread: None}.items():
        setattr(threading.Thread, name, method)
    vars(os).update(
        read=lambda _file, count: sys.stdin.buffer.read(count),
        write=lambda _file, data: sys.stdout.buffer.write(data),
    )
    for at in range(0, len(fields) - 4, 4):
        variant, text, fuel, watch_ms = fields[at : at + 4]
        replies.write(make_trial(variant, text, int(fuel), int(watch_ms)))
        replies.flush()
        if time.monotonic() > deadline:
            break
    sys.stdout = replies


make_trials()
